/* One number for all that a World holds, so that two runs can be compared. It goes by values and never by how
 * they are stored, and leaves out what only the picture uses. Hashes of different rules cannot be compared.
 */
#ifndef GAME_WORLD_HASH_H
#define GAME_WORLD_HASH_H

#include "game/world.h"

uint64_t world_hash(const World *world);

#endif
