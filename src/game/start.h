/* The places that a World can be started from. */
#ifndef GAME_START_H
#define GAME_START_H

#include "content/track.h"
#include "game/world.h"

/* More than any ship has: it gets as much as its kind and the difficulty allow. */
enum { WHOLE_HULL = 255 };

/* Where to start, and with what. There is always a second player's, whether or not one is playing. */
typedef struct {
    double scroll, way; /* see track.h */
    Vec2 ships[PLAYER_COUNT];
    Loadout loadouts[PLAYER_COUNT];
    Tally tally;
    double safe_seconds;
    double boss_behind; /* bosses placed up to this far behind the view are still to be fought */
    int checkpoints_passed;
    int points[SIDE_COUNT];
    bool is_docked; /* already, where the players dock at all */
} StartState;

StartState start_at_beginning(const Level *level);

/* Checkpoints count from 1, and 0 is the start. */
StartState start_at_checkpoint(const Level *level, int number);

/* At the last checkpoint that this World passed, with any boss that it has not beaten still to come. */
StartState start_for_retry(const Level *level, const World *world);

/* With the view here, and the first ship in the free place in it that is nearest `ship`. */
StartState start_in_view(const Level *level, TrackPlace place, Vec2 ship);

/* With the view's left edge at this column, and the ship near that edge. */
StartState start_at_column(const Level *level, int column);

/* Carries the score and what the ships have into `start`, which may be in another Level. */
StartState start_carrying(StartState start, const Level *level, const World *world, const Level *world_level);

/* Gives it so many of the parts of the pickup with this name, if this Level has one. */
void loadout_find_escorts(Loadout *loadout, const Level *level, const char *pickup, int count);

/* Just where this World is, in a new version of its level. */
StartState start_resuming(const Level *level, const World *world, const Level *world_level);

/* A free place for a second ship: just below or above this one, or else the same. */
Vec2 start_beside(const Grid *grid, Vec2 ship);

#endif
