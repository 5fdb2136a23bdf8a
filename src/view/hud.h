/* The strip below the view, and the few readouts that lie in it. */
#ifndef VIEW_HUD_H
#define VIEW_HUD_H

#include "view/moment.h"
#include "view/ui.h"

/* What the loop was asked for, and what it was measured to do. */
typedef struct {
    const char *cap;
    const char *motion; /* NULL for the usual one */
    double fps, speed;
    bool is_paused;
    bool has_no_speed; /* no one game is running */
} LoopReadout;

enum { HUD_TEXT_Y = VIEW_HEIGHT + 4, HUD_READOUT_LEFT = 290 };

/* The strip with the loop's readouts, which every screen has. */
void hud_draw_strip(const Ui *ui, LoopReadout loop);

/* The score, and the ship's state or the match's, on that strip. */
void hud_draw_status(const Ui *ui, const Moment *moment);

/* A boss's health, the multiplier, a match's points and the level's hint. They go behind whatever moves, and
 * so hide no shot. */
void hud_draw_in_view(const Ui *ui, const Moment *moment);

#endif
