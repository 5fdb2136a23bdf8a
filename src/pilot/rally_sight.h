/* A flying pilot's eye for what it can return: the ball that is coming back, or else a marked shot. */
#ifndef PILOT_RALLY_SIGHT_H
#define PILOT_RALLY_SIGHT_H

#include "game/forecast.h"

typedef struct {
    Crossing crossing; /* of the guard's line */
    double speed;
    const Bullet *shot; /* or NULL for a ball */
} Meeting;

/* The best that this ship can get to, and that its partner is not better placed for. */
Meeting rally_sight_take(const World *world, const Level *level, const Player *ship);

/* How far below the guard's middle to take it, so that it goes back towards this place. */
double rally_aiming_offset(const Level *level, const Player *ship, Meeting meeting, Vec2 target);

#endif
