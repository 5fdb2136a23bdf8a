/* What comes of a player sending a ball on its way: with a paddle, with a drone, or by serving one. */
#ifndef GAME_RETURNS_H
#define GAME_RETURNS_H

#include "game/step.h"

/* Counts the return, and speeds the ball up. `player` is NONE for the computer. */
void return_count(const Step *step, Ball *ball, int player, Vec2 normal);

/* Once the ball has its new course: it may split, and the player's paddle may fire or mend the ship. */
void return_reward(const Step *step, const Ball *ball);

/* Drones that have `returns` send back the gold shots and the balls that have come so near in this step. */
void return_with_escorts(const Step *step);

/* A ship that `serves` does so from time to time, while it has no ball in play. */
void serve_from_ships(const Step *step);

#endif
