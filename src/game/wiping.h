/* Balls, drones and paddles that have `wipes` clear away the enemies' shots near them, but for gold ones. */
#ifndef GAME_WIPING_H
#define GAME_WIPING_H

#include "game/step.h"

/* The share of their reach that balls and returns have. It shrinks in a crowd of balls, or no shot would ever
 * get through. */
static inline double wiping_share(const World *world) {
    enum { BALLS_AT_FULL_REACH = 4 };
    return (double)BALLS_AT_FULL_REACH / int_max(world->ball_count, BALLS_AT_FULL_REACH);
}

/* After the shots have flown. */
void wipe_shots(const Step *step);

#endif
