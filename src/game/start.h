/* The places that a World can be started from. */
#ifndef GAME_START_H
#define GAME_START_H

#include "game/world.h"

StartState start_at_beginning(const Level *level);

/* Checkpoints count from 1, and 0 is the start. */
StartState start_at_checkpoint(const Level *level, int number);

/* At the last checkpoint that this World passed, with any boss that it has not beaten still to come. */
StartState start_for_retry(const Level *level, const World *world);

/* With the view's left edge at this scroll, and the ship in the free place nearest `ship`. */
StartState start_at_scroll(const Level *level, double scroll, Vec2 ship);

/* With the view's left edge at this column, and the ship near that edge. */
StartState start_at_column(const Level *level, int column);

/* Carries the score and what the ship has into `start`, which may be in another Level. */
StartState start_carrying(StartState start, const Level *level, const World *world, const Level *world_level);

/* Just where this World is, in a new version of its level. */
StartState start_resuming(const Level *level, const World *world, const Level *world_level);

#endif
