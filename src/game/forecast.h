/* Where a ball is going, for those who mean to meet it. */
#ifndef GAME_FORECAST_H
#define GAME_FORECAST_H

#include "game/world.h"

/* The ball that will get to this paddle's line soonest; or the first, if none is on its way there. */
int forecast_most_urgent(const World *world, const Paddle *paddle);

/* The height at which a ball will get to this paddle, bouncing off walls alone. False if it will not. */
bool forecast_arrival(const World *world, const Level *level, const Ball *ball, const Paddle *paddle,
                      double *y);

enum { COURSE_CAPACITY = 40 };

/* A ball's way from corner to corner. The places are on the screen as it is now, in map pixels. */
typedef struct {
    Vec2 corners[COURSE_CAPACITY];
    double seconds[COURSE_CAPACITY]; /* from now */
    int count;
} BallCourse;

typedef enum { THROUGH_GUARDS, OFF_GUARDS } GuardsSeen;

/* For up to this long, off walls, and off enemies and paddles as they now stand. */
BallCourse forecast_course(const World *world, const Level *level, const Ball *ball, double seconds,
                           GuardsSeen guards);

typedef struct {
    bool is_found;
    double y, seconds;
    Vec2 direction;
} Crossing;

/* Where the course first comes back to `x`, going left. */
Crossing forecast_crossing(const BallCourse *course, double x);

#endif
