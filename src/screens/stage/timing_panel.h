/* The panel that shows what the loop is doing. A marker laps its edge at a set speed in game time and is
 * timed with the real clock, so the graph of its speed is the proof of whether the game's speed follows the
 * cap. */
#ifndef SCREENS_STAGE_TIMING_PANEL_H
#define SCREENS_STAGE_TIMING_PANEL_H

#include "screens/stage/stage.h"

void timing_panel_draw(const Ui *ui, const Meter *meter, const Stage *stage);

enum { COMPACT_PANEL_HEIGHT = 19 };

/* A strip along the top, to play under. The marker crosses it once in each second of game time. */
void timing_panel_draw_compact(const Ui *ui, const Meter *meter);

#endif
