#include "game/ball.h"

#include "base/trig.h"

double ball_damage(const Level *level, const Ball *ball) {
    const BallKind *kind = ball_kind(level, ball);
    return scalar_min(kind->damage + kind->damage_up * int_max(ball->returns - 1, 0), kind->top_damage);
}

bool ball_may_bend(const Level *level, const Ball *ball) {
    return ball->speed > 0 && (ball_kind(level, ball)->gravity != 0 || level->painted);
}

void ball_bend(const Level *level, Ball *ball, double seconds) {
    if (!ball_may_bend(level, ball)) return;
    const BallKind *kind = ball_kind(level, ball);
    const FieldKind *field = level_painted_field(level, ball->position);
    Vec2 pull = vec2_add(field ? field->pull : vec2(0, 0), vec2(0, kind->gravity));
    if (pull.x == 0 && pull.y == 0) return;
    Vec2 velocity = vec2_advance(vec2_scale(ball->direction, ball->speed), pull, seconds);
    ball->direction = vec2_unit(velocity, ball->direction);
    ball->speed = scalar_clamp(vec2_length(velocity), 1, 2 * kind->top_speed);
}

Vec2 ball_with_headway(const Level *level, const Ball *ball, Vec2 direction, Vec2 normal) {
    double headway = ball_kind(level, ball)->headway / 100;
    if (fabs(direction.x) >= headway) return direction;
    double lean = normal.x != 0 ? normal.x : direction.x;
    double climb = sqrt(1 - headway * headway);
    return vec2(lean < 0 ? -headway : headway, direction.y < 0 ? -climb : climb);
}

void ball_speed_up(const Level *level, Ball *ball, double gain) {
    ball->speed = scalar_min(ball->speed + gain, ball_kind(level, ball)->top_speed);
}

Event ball_event(const Level *level, const Ball *ball, EventKind kind, Vec2 normal) {
    return (Event){kind,
                   vec2_advance(ball->position, normal, -ball_radius(level, ball)),
                   normal,
                   ball->kind,
                   .player = ball->player,
                   .count = ball->returns};
}

Box ball_edges(const Level *level, const Ball *ball, Vec2 view) {
    double left = ball_will_rebound(level, ball) ? view.x : -INFINITY;
    double right = level->pong.opponent == NONE ? view.x + VIEW_WIDTH : INFINITY;
    return (Box){vec2(left, view.y), vec2(right, view.y + VIEW_HEIGHT)};
}

GridHit ball_sweep_walls(const Grid *grid, Body body, Vec2 motion, Box edges, Vec2 edges_motion) {
    Hit edge = box_sweep_within(body_bounds(body), vec2_sub(motion, edges_motion), edges);
    GridHit tile = grid_sweep(grid, body, motion);
    return hit_precedes(edge, tile.hit) ? (GridHit){edge, NONE, NONE} : tile;
}

bool ball_fits(const World *world, const Level *level, const Ball *ball, Vec2 at) {
    Grid grid = world_grid(world, level);
    return box_contains(box_grown(ball_edges(level, ball, world->view), -ball_radius(level, ball)), at) &&
           !grid_overlap(&grid, ball_body(level, ball, at));
}

Ball *ball_add(World *world, int kind, Vec2 at) {
    if (world->ball_count == BALL_CAPACITY) return NULL;
    Ball *ball = &world->balls[world->ball_count++];
    *ball = (Ball){.kind = kind, .player = NONE, .position = at, .previous = at};
    return ball;
}

void ball_add_twin(World *world, const Level *level, const Ball *ball, double degrees) {
    if (world->ball_count == BALL_CAPACITY) return;
    Ball *twin = &world->balls[world->ball_count++];
    *twin = *ball;
    twin->direction = ball_with_headway(level, twin, trig_rotate(ball->direction, degrees), vec2(0, 0));
}

void ball_remove(World *world, int index) {
    world->ball_count--;
    for (int i = index; i < world->ball_count; i++)
        world->balls[i] = world->balls[i + 1];
}
