/* What is drawn over and under a Stage, wherever it is shown: the HUD, and the X-ray and timing panel if
 * asked. */
#ifndef SCREENS_STAGE_DISPLAY_H
#define SCREENS_STAGE_DISPLAY_H

#include "screens/stage/stage.h"

/* In the order that Tab goes through them. */
typedef enum { PANEL_NONE, PANEL_COMPACT, PANEL_FULL } Panel;

typedef struct {
    int cap;
    bool shows_xray;
    Panel panel;
    Meter loop_meter; /* every frame */
    Meter game_meter; /* only those in which the game ran */
} Display;

void display_set_cap(Display *display, int cap);
bool display_has_overlay(const Display *display);

/* The level alone, with the X-ray. */
void display_draw_view(const Display *display, const Ui *ui, const Stage *stage);

/* The strip, with the loop's readouts, and the timing panel. */
void display_draw_timing(const Display *display, const Ui *ui, const Stage *stage, bool game_runs);

/* Both of those, and the player's status: a whole picture of play. */
void display_draw_play(const Display *display, const Ui *ui, const Stage *stage, bool game_runs);

#endif
