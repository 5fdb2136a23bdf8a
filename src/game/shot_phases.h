/* Shots that turn, change speed, aim again, split, or become another. A phase ends at its own moment within a
 * step. What follows it is fired from that place and moment, like any new shot, so a pattern has the same
 * shape at any length of step, and every piece of it is swept. */
#ifndef GAME_SHOT_PHASES_H
#define GAME_SHOT_PHASES_H

#include "game/step.h"

/* In place of flight_begin, for a shot whose kind has phases. It flies no further than its phase's end. */
void shot_phases_fly(const Step *step, Side side, Bullet *bullet, Shot *flight);

/* Of the shots from `first` on, puts what follows in the place of each whose phase has ended. Those are at
 * the pool's end, and have the rest of the step still to fly. Gives where they begin. */
int shot_phases_change(const Step *step, Side side, int first);

#endif
