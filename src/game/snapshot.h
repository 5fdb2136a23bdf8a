/* A World packed into as many bytes as its live entries need, to be put back later. It is for memory only:
 * the bytes mean nothing to another build. */
#ifndef GAME_SNAPSHOT_H
#define GAME_SNAPSHOT_H

#include "game/world.h"

size_t snapshot_size(const World *world);
void snapshot_save(const World *world, uint8_t *bytes);

/* Into any World that was created for the same Level. */
void snapshot_restore(World *world, const Level *level, const uint8_t *bytes);

#endif
