/* Hands enemies their paddles, and gives every paddle its velocity for this step. They are moved together
 * with the balls: see ball_flight.h.
 */
#ifndef GAME_PADDLES_H
#define GAME_PADDLES_H

#include "game/step.h"

void steer_paddles(const Step *step);

#endif
