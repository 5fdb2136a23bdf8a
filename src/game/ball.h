/* Questions about one ball, and their pool. */
#ifndef GAME_BALL_H
#define GAME_BALL_H

#include "game/world.h"

static inline const BallKind *ball_kind(const Level *level, const Ball *ball) {
    return &level->kinds[ball->kind].ball;
}

static inline Body ball_body(const Level *level, const Ball *ball, Vec2 at) {
    return kind_body(&level->kinds[ball->kind], at, 0, false);
}

static inline double ball_radius(const Level *level, const Ball *ball) {
    return level->kinds[ball->kind].hitbox.shapes.parts[0].circle.radius;
}

/* What it does to an enemy, which grows with each return after the first. */
double ball_damage(const Level *level, const Ball *ball);

/* Whether anything can bend its course in the air; and how, here: its own gravity, and a field's pull. */
bool ball_may_bend(const Level *level, const Ball *ball);
void ball_bend(const Level *level, Ball *ball, double seconds);

/* The direction, unless it is so steep that the rally would stall. A steep ball goes the way the surface
 * leans, which is also the way out of the wedge between a paddle's end and a wall. */
Vec2 ball_with_headway(const Level *level, const Ball *ball, Vec2 direction, Vec2 normal);

void ball_speed_up(const Level *level, Ball *ball, double gain);

/* For its meeting something, whose normal this is. */
Event ball_event(const Level *level, const Ball *ball, EventKind kind, Vec2 normal);

static inline bool ball_will_rebound(const Level *level, const Ball *ball) {
    return ball_kind(level, ball)->rebounds && ball->returns > 0;
}

/* The edges that it bounces off, with the view's corner here: the top, the bottom, the right unless an
 * opponent guards it, and the left if it will rebound. */
Box ball_edges(const Level *level, const Ball *ball, Vec2 view);

/* The first wall in a ball's way: a tile, or one of the edges, for which the row is NONE. */
GridHit ball_sweep_walls(const Grid *grid, Body body, Vec2 motion, Box edges, Vec2 edges_motion);

/* Whether it would be clear of rock and of the view's edges here. */
bool ball_fits(const World *world, const Level *level, const Ball *ball, Vec2 at);

/* It is at rest. NULL when the pool is full. */
Ball *ball_add(World *world, int kind, Vec2 at);

/* A copy of it that flies so many degrees to one side, unless the pool is full. */
void ball_add_twin(World *world, const Level *level, const Ball *ball, double degrees);

/* Those after it move down. */
void ball_remove(World *world, int index);

#endif
