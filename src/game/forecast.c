#include "game/forecast.h"

#include "game/ball.h"
#include "game/paddle.h"

enum { MOST_FORESEEN_BOUNCES = 6 };

int forecast_most_urgent(const World *world, const Paddle *paddle) {
    int urgent = 0;
    double soonest = INFINITY;
    for (int i = 0; i < world->ball_count; i++) {
        const Ball *ball = &world->balls[i];
        double velocity = ball->direction.x * ball->speed;
        if (velocity * side_forward(paddle->side) >= 0) continue;
        double seconds = (paddle->position.x - ball->position.x) / velocity;
        if (seconds < 0 || seconds >= soonest) continue;
        soonest = seconds;
        urgent = i;
    }
    return urgent;
}

bool forecast_arrival(const World *world, const Level *level, const Ball *ball, const Paddle *paddle,
                      double *y) {
    Grid grid = world_grid(world, level);
    Box bounds = body_bounds(paddle_body(level, paddle, paddle->position));
    bounds = box_grown(bounds, ball_radius(level, ball));
    double face_x = paddle->side == SIDE_LEFT ? bounds.max.x : bounds.min.x;
    Box edges = {vec2(-INFINITY, world->view.y), vec2(INFINITY, world->view.y + VIEW_HEIGHT)};
    Vec2 at = ball->position;
    Vec2 direction = ball->direction;
    for (int i = 0; i < MOST_FORESEEN_BOUNCES && ball->speed > 0; i++) {
        if (direction.x * side_forward(paddle->side) >= 0) return false;
        double distance = scalar_max((face_x - at.x) / direction.x, 0);
        Vec2 carried = vec2_scale(world_carry(world), distance / ball->speed);
        Vec2 motion = vec2_advance(carried, direction, distance);
        Hit wall = ball_sweep_walls(&grid, ball_body(level, ball, at), motion, edges, carried).hit;
        if (!wall.found) {
            *y = at.y + motion.y;
            return true;
        }
        at = vec2_advance(vec2_advance(at, motion, wall.time), wall.normal, CONTACT_GAP);
        face_x += carried.x * wall.time;
        direction = vec2_reflect(direction, wall.normal);
    }
    return false;
}
