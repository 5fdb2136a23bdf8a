/* Shows a modder what a level has in store: where each wave and cue is set off, and the paths that will be
 * flown. A path is drawn as it will look on the screen, from the place where its wave comes in. */
#ifndef VIEW_PLAN_H
#define VIEW_PLAN_H

#include "view/moment.h"
#include "view/ui.h"

/* Waves, cues, paths and checkpoints' numbers. */
void plan_draw_marks(const Moment *moment, const Ui *ui, Box area);

/* Every placed actor, as it is before it moves. */
void plan_draw_actors(const Moment *moment, Box area, bool with_hitboxes);

void plan_draw_route(const Moment *moment, const Vec2 *points, int count, bool is_blocked);

#endif
