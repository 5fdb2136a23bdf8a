/* The places that a World can be started from. */
#ifndef GAME_WHERE_H
#define GAME_WHERE_H

#include "game/world.h"

Where where_start(const Level *level);

/* Checkpoints count from 1, and 0 is the start. */
Where where_checkpoint(const Level *level, int number);

/* At the last checkpoint that this World passed, with any boss that it has not beaten still to come. */
Where where_retrying(const Level *level, const World *world);

/* With the view's left edge at this scroll, and the ship in the free place nearest `ship`. */
Where where_scroll(const Level *level, double scroll, Vec2 ship);

/* With the view's left edge at this column, and the ship near that edge. */
Where where_column(const Level *level, int column);

/* Carries the score and what the ship has into `where`, which may be in another Level. */
Where where_carrying(Where where, const Level *level, const World *world, const Level *world_level);

/* Just where this World is, in a new version of its level. */
Where where_resuming(const Level *level, const World *world, const Level *world_level);

#endif
