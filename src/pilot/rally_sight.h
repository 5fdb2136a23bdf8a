/* A flying pilot's eye for what it can return: the ball that is coming back, or else a marked shot. */
#ifndef PILOT_RALLY_SIGHT_H
#define PILOT_RALLY_SIGHT_H

#include "game/world.h"

typedef struct {
    bool is_found;
    double y, seconds; /* at which, and in which, it comes level with the guard */
    double speed;
    const Bullet *shot; /* or NULL for a ball */
} Meeting;

/* The best that this ship can get to, and that its partner is not better placed for. */
Meeting rally_sight_take(const World *world, const Level *level, const Player *ship);

#endif
