/* The rules, which are one list for every level. A court is only a level that does not scroll, whose players
 * start docked in paddles, and which is won on points. */
#ifndef GAME_WORLD_STEP_H
#define GAME_WORLD_STEP_H

#include "game/start.h"

/* The only way to begin: starts, continues, skips and reloads all come here. It allocates nothing. */
void world_start(World *world, const Level *level, WorldOptions options, StartState start);

/* Moves everything on by `dt` seconds. It reads no clock, device or file, and once the level has ended it
 * does nothing. `events` may be NULL. */
void world_step(World *world, const Level *level, Input input, double dt, Events *events);

#endif
