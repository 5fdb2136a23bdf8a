/* The World's own copy of the scenery, which shots and balls wear away. */
#ifndef GAME_TERRAIN_H
#define GAME_TERRAIN_H

#include "game/step.h"

enum { TILE_SCORE = 10 };

/* Breaks the tile that was hit, if it is breakable, and any others along its face within `reach` of `centre`.
 * Each is worth `score`. False when it is solid rock. */
bool terrain_break(const Step *step, GridHit hit, Vec2 centre, double reach, int score);

/* Puts back the broken bricks of a court, but for those where a ball or paddle now is. */
void terrain_rebuild(const Step *step);

/* Whether it is a bumper, and a ball or paddle is in or next to its place. */
bool terrain_has_no_room_for(const Step *step, const Placement *placement);

/* Rock that breaks, or enemies that are bricks. */
int terrain_bricks_left(const World *world, const Level *level);

/* Where a line of sight is cut, if it is. */
Hit terrain_first_rock(const Grid *grid, Vec2 from, Vec2 motion);

/* How far a line of fire goes before it meets rock, or has crossed the whole view. */
double terrain_open_distance(const Grid *grid, Vec2 from, Vec2 direction);

#endif
