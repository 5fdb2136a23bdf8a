/* The guard: while its button is held, a ship is also a paddle, and cannot fire. */
#ifndef GAME_GUARD_H
#define GAME_GUARD_H

#include "game/step.h"

/* Opens or closes each flying ship's guard, and has it make the move that the ship has just made. */
void guards_follow_ships(const Step *step);

/* Whether a ball, or a shot that can be returned, is about to reach this player. It is for whoever opens the
 * guard on their behalf; the rules themselves go only by the button. */
bool guard_is_needed(const World *world, const Level *level, int player);

#endif
