/* Finding a place in the scenery where something fits. */
#ifndef CONTENT_ROOM_H
#define CONTENT_ROOM_H

#include "content/level.h"

/* The box that meets rock for a ship centred here. */
Box ship_core(Vec2 centre);

/* Moves *at by whole tiles, as little as it can and at most `reach` each way, to where a box of this half
 * size is clear of solid cells and its centre is inside `within`. False when there is no such place. */
bool room_find(const Grid *grid, Vec2 half_size, Box within, int reach, Vec2 *at);

#endif
