/* How actors move. Every speed is in pixels per second as seen on the screen, so whatever flies is also
 * carried along by the scroll. */
#ifndef GAME_MOVEMENT_H
#define GAME_MOVEMENT_H

#include "game/step.h"

/* Starts its kind's movement afresh from where the actor is. */
void movement_begin(const Step *step, Actor *actor);

bool movement_is_same(const Movement *a, const Movement *b);

/* Swaps up and down in its heading, path and sway. A dive still goes at the ship. */
void movement_mirror(const Step *step, Actor *actor);

/* Moves every actor, and dismisses those that have left for good. */
void movement_step(const Step *step);

#endif
