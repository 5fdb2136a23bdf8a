/* A catch puts a ball on a paddle's face, and returns it from there. It is how a shot becomes a ball, and how
 * a guard that opens on top of a ball, or pinches one against a wall, still gets to play it. */
#ifndef GAME_CATCH_H
#define GAME_CATCH_H

#include "game/step.h"

/* The ball keeps its height on the paddle if it can. It bursts where the walls leave it no room at all. */
void catch_ball(const Step *step, Ball *ball, Paddle *paddle);

/* For a returnable shot that met the paddle at `offset` from its centre. */
void catch_shot(const Step *step, const Bullet *bullet, Paddle *paddle, Vec2 offset);

#endif
