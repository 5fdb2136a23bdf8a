/* Shows a modder what a level has in store: where each wave and cue is set off, and the paths that will be
 * flown. */
#ifndef VIEW_PLAN_H
#define VIEW_PLAN_H

#include "view/moment.h"
#include "view/ui.h"

/* Waves, cues, paths and checkpoints' numbers. Paths are stretched by the scroll, or drawn as if it were
 * held. */
void plan_draw_marks(const Moment *moment, const Ui *ui, Box area, bool with_scroll);

/* A placed actor, as it is before it moves. */
void plan_draw_actor(const Moment *moment, const Placement *placement, double opacity, bool with_hitboxes);

/* All of them. Faded, it leaves out those that never move. */
void plan_draw_actors(const Moment *moment, Box area, double opacity, bool with_hitboxes);

void plan_draw_route(const Moment *moment, const Vec2 *points, int count, bool is_blocked);

#endif
