/* Where a ball is going, for those who mean to meet it. */
#ifndef GAME_FORECAST_H
#define GAME_FORECAST_H

#include "game/world.h"

/* The ball that will get to this paddle's line soonest; or the first, if none is on its way there. */
int forecast_most_urgent(const World *world, const Paddle *paddle);

/* The height at which a ball will get to this paddle, bouncing off walls alone. False if it will not. */
bool forecast_arrival(const World *world, const Level *level, const Ball *ball, const Paddle *paddle,
                      double *y);

#endif
