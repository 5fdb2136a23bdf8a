/* The way that a leader has come, kept as crumbs at even distances. A follower is put so far back along them,
 * so it takes the same bends whatever the speed or the length of a step. */
#ifndef GAME_TRAILS_H
#define GAME_TRAILS_H

#include "game/step.h"

typedef struct {
    ActorId id; /* or NO_ACTOR for a ship, */
    int player; /* or NONE for an actor */
    Vec2 previous, position;
    Vec2 behind;  /* the way that a new trail stretches out */
    Vec2 carried; /* how much of its move was the scroll's */
} Leader;

/* Brought up to date if this is its first use in the step. NULL when there is no room for another. */
Trail *trail_of(World *world, Leader leader);

Vec2 trail_point(const Trail *trail, double distance);

/* Drops those that no part has used since the last call. */
void trails_sweep(World *world);

#endif
