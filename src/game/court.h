/* The fixed and moving parts of a Pong court, as collision sees them. Side 0 is the player's, on the left. */
#ifndef GAME_COURT_H
#define GAME_COURT_H

#include "game/world.h"

const Kind *court_paddle_kind(const Level *level, int side);
Body court_paddle(const Level *level, int side, Vec2 at);
Body court_ball(const Level *level, Vec2 at);
double court_ball_radius(const Level *level);

/* The first wall in a body's way: a tile, or the view's top or bottom, for which the row is NONE. */
GridHit court_sweep(const Grid *grid, Body body, Vec2 motion);

/* Whether no ball or paddle is in or next to this box. */
bool court_is_clear(const World *world, const Level *level, Box box);

/* The ball that will get to this side's end soonest; or the first, if none is on its way there. */
int court_most_urgent(const Pong *pong, int side);

/* The height at which a ball will get to this side's paddle, bouncing off walls alone. False if it will not.
 */
bool court_predict(const World *world, const Level *level, const Ball *ball, int side, double *y);

#endif
