/* What every lab has round its subject, so that all have one style. From the top: a heading, the subject, a
 * caption of up to two lines, a line of keys, and the HUD's strip. A slide has only the first and the last.
 */
#ifndef SCREENS_LABS_COMMON_CHROME_H
#define SCREENS_LABS_COMMON_CHROME_H

#include "screens/labs/common/lab_keys.h"

enum {
    CHROME_LEFT = 6,
    CHROME_RIGHT = VIEW_WIDTH - CHROME_LEFT,
    CHROME_TOP = 20, /* the subject lies between these two */
    CHROME_BOTTOM = 220,
};

/* Clears the screen, so it comes first. `aside` is at the right, and may be "". */
void chrome_draw_heading(const Ui *ui, const char *title, const char *aside);

/* A sentence or two: about 160 characters fit. */
void chrome_draw_caption(const Ui *ui, const char *text);

/* The keys, and at the end of the strip the real loop's cap and rate. */
void chrome_draw_foot(const Shell *shell, const LabKeys *keys, bool is_paused);

/* The key that the foot names at this point, or SDL_SCANCODE_UNKNOWN. */
SDL_Scancode chrome_key_at(const Shell *shell, const LabKeys *keys, Vec2 point);

#endif
