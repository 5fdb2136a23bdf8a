/* How actors move. Every speed is in pixels per second as seen on the screen, so whatever flies is also
 * carried along by the scroll: see course_carried. */
#ifndef GAME_MOVEMENT_H
#define GAME_MOVEMENT_H

#include "game/step.h"

/* Moves every actor, and dismisses those that have left for good. */
void move_actors(const Step *step);

#endif
