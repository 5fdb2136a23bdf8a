/* Actors at the view's edges. Each is brought into view somehow, and is dismissed once it has left for good,
 * unless it has to be beaten: then it comes round again. */
#ifndef GAME_EDGES_H
#define GAME_EDGES_H

#include "game/step.h"

/* How far from the view's left edge its centre is, once it is wholly in view with a little room to spare. */
double edges_entry_x(const Kind *kind);

/* The nearest height to `y` at which it would be wholly in view, even as it sways. */
double edges_height_in_view(const Step *step, const Kind *kind, double y);

/* Whether the view has gone past it for good, if it stays in the map. */
bool edges_is_left_behind(const Step *step, const Actor *actor);

/* Whether it cannot get away, like a boss or an arena's enemies. */
bool edges_pen(const Step *step, const Actor *actor);

/* True while it is waiting to come in, and so does not move by itself. */
bool edges_await_entry(const Step *step, Actor *actor, double seconds);

/* Notices its coming and going, after it has moved. */
void edges_watch(const Step *step, Actor *actor);

#endif
