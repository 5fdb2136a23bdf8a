/* Moves the balls and the paddles through one step together. It looks ahead to the first contact, moves them
 * all to just before it, bounces, and goes on with the time that is left. So a ball never overlaps a paddle
 * or a wall, however fast either goes. Balls pass through one another, and through ships. */
#ifndef GAME_BALL_FLIGHT_H
#define GAME_BALL_FLIGHT_H

#include "game/step.h"

/* The view and the actors must have moved, and the paddles must have their velocities. */
void fly_balls(const Step *step);

/* Takes out those that have left the view, burst, or gone too long without meeting a paddle. */
void retire_balls(const Step *step);

#endif
