/* Chooses the ship's next move by trying a few in the head: each threat is supposed to keep its velocity, and
 * the move that stays clearest of threats and rock, and nearest to what is worth shooting or taking, wins. */
#ifndef PILOT_DODGE_H
#define PILOT_DODGE_H

#include "pilot/flow.h"
#include "pilot/sight.h"

/* `error` is how far out the pilot's idea of its ship's place is, and `dt` is the length of the last step. */
PlayerInput dodge_choose(const World *world, const Level *level, const Flow *flow, const Sight *sight,
                         const Player *ship, Vec2 error);

#endif
