/* What a ship flies into: pickups, enemies, their paddles, and fields. Its hitbox is swept along its whole
 * move, as each of them sees it, so it misses nothing in a long step. */
#ifndef GAME_ENCOUNTERS_H
#define GAME_ENCOUNTERS_H

#include "game/step.h"

void meet_actors_and_fields(const Step *step);

#endif
