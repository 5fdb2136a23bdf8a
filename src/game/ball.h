/* Moves the balls and the paddles through one step together. It looks ahead to the first contact, moves them
 * all to just before it, bounces, and goes on with the time that is left. So a ball never overlaps a paddle
 * or a wall, however fast either goes. Balls pass through one another. */
#ifndef GAME_BALL_H
#define GAME_BALL_H

#include "game/step.h"

/* The least share of the ball's speed that is along the court: about 63 degrees at the steepest. */
#define LEAST_HEADWAY 0.45

/* The paddles' velocities must be set, and must not take them into a wall. */
void balls_step(const Step *step);

#endif
