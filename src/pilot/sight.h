/* What a pilot takes in at one look: the things that may hurt it, and where it would like to be. */
#ifndef PILOT_SIGHT_H
#define PILOT_SIGHT_H

#include "game/world.h"

#define FORESIGHT_SECONDS 0.64

enum { MOST_THREATS = 96, MOST_RAYS = 16, HOME_X = 110 };

/* In map pixels. Its box is grown by the ship's, so that the ship can be taken as a point. */
typedef struct {
    Box box;
    Vec2 velocity;
} Threat;

/* A line of fire that has been announced. */
typedef struct {
    Vec2 from, direction;
    double length, due_seconds;
} Ray;

typedef struct {
    double time;
    Threat threats[MOST_THREATS];
    Ray rays[MOST_RAYS];
    int threat_count, ray_count;
    Vec2 goal;            /* x is from the view's left edge */
    Vec2 pull;            /* how much a pixel away from the goal matters, each way */
    double ball_speed;    /* of the ball that it is going for, or 0 */
    double guard_seconds; /* until that, or a shot that it means to return, reaches it; or infinity */
} Sight;

/* `dt` is the length of the last step. */
void sight_take(Sight *sight, const World *world, const Level *level, const Player *ship, bool may_guard,
                double dt);

#endif
