/* The hash that replays of version 1 hold. It went through that version's structs in order, so this reads
 * today's World as if it were laid out like them. */
#ifndef GAME_OLD_RULES_HASH_1_H
#define GAME_OLD_RULES_HASH_1_H

#include "game/world.h"

uint64_t world_hash_1(const World *world);

#endif
