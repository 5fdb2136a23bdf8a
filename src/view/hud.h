/* The strip below the view: how the player is doing on the left, and how the loop is doing on the right. */
#ifndef VIEW_HUD_H
#define VIEW_HUD_H

#include "view/effects.h"

/* What the loop was asked for, and what it was measured to do. */
typedef struct {
    const char *cap;
    const char *motion; /* NULL for the usual one */
    double fps, speed;
    bool is_paused;
    bool has_no_speed; /* no one game is running */
} LoopReadout;

enum { HUD_TEXT_Y = VIEW_HEIGHT + 4, HUD_WELL_HEIGHT = 11 };

/* The strip with the loop's readouts, which every screen has. */
void hud_draw_strip(const Ui *ui, LoopReadout loop);

/* The score, the ship's state or the match's, the multiplier and the rally, on that strip. */
void hud_draw_status(const Ui *ui, const Moment *moment, const Effects *effects);

/* In the top right corner: the hints and the X-ray take all the room near the score. */
void hud_draw_unranked(const Ui *ui);

/* In the other top corner, for a game against the clock. */
void hud_draw_clock(const Ui *ui, const char *time);

#endif
