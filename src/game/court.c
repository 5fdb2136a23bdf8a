#include "game/court.h"

#include "game/step.h"

enum { MOST_FORESEEN_BOUNCES = 6 };

const Kind *court_paddle_kind(const Level *level, int side) {
    return &level->kinds[side == 0 ? level->pong.paddle : level->pong.opponent];
}

Body court_paddle(const Level *level, int side, Vec2 at) {
    return kind_body(court_paddle_kind(level, side), at, 0, false);
}

Body court_ball(const Level *level, Vec2 at) {
    return kind_body(&level->kinds[level->pong.ball], at, 0, false);
}

double court_ball_radius(const Level *level) {
    return level->kinds[level->pong.ball].hitbox.shapes.parts[0].circle.radius;
}

GridHit court_sweep(const Grid *grid, Body body, Vec2 motion) {
    Box open_ended = {vec2(-INFINITY, 0), vec2(INFINITY, VIEW_HEIGHT)};
    Hit edge = box_sweep_within(body_bounds(body), motion, open_ended);
    GridHit tile = grid_sweep(grid, body, motion);
    return hit_precedes(edge, tile.hit) ? (GridHit){edge, NONE, NONE} : tile;
}

bool court_is_clear(const World *world, const Level *level, Box box) {
    const Pong *pong = &world->pong;
    box = box_grown(box, 1);
    for (int i = 0; i < pong->ball_count; i++)
        if (box_overlaps(box, body_bounds(court_ball(level, pong->balls[i].position)))) return false;
    for (int side = 0; side < PLAYER_COUNT; side++)
        if (box_overlaps(box, body_bounds(court_paddle(level, side, pong->paddles[side].position))))
            return false;
    return true;
}

int court_most_urgent(const Pong *pong, int side) {
    int urgent = 0;
    double soonest = INFINITY;
    for (int i = 0; i < pong->ball_count; i++) {
        const Ball *ball = &pong->balls[i];
        double velocity = ball->direction.x * ball->speed;
        if (side == 0 ? velocity >= 0 : velocity <= 0) continue;
        double seconds = (pong->paddles[side].position.x - ball->position.x) / velocity;
        if (seconds < 0 || seconds >= soonest) continue;
        soonest = seconds;
        urgent = i;
    }
    return urgent;
}

bool court_predict(const World *world, const Level *level, const Ball *ball, int side, double *y) {
    Grid grid = world_grid(world, level);
    Box paddle = box_grown(body_bounds(court_paddle(level, side, world->pong.paddles[side].position)),
                           court_ball_radius(level));
    double face_x = side == 0 ? paddle.max.x : paddle.min.x;
    Vec2 at = ball->position;
    Vec2 direction = ball->direction;
    for (int i = 0; i < MOST_FORESEEN_BOUNCES && ball->speed > 0; i++) {
        if (side == 0 ? direction.x >= 0 : direction.x <= 0) return false;
        Vec2 motion = vec2_scale(direction, scalar_max((face_x - at.x) / direction.x, 0));
        Hit wall = court_sweep(&grid, court_ball(level, at), motion).hit;
        if (!wall.found) {
            *y = at.y + motion.y;
            return true;
        }
        at = vec2_advance(vec2_advance(at, motion, wall.time), wall.normal, CONTACT_GAP);
        direction = vec2_reflect(direction, wall.normal);
    }
    return false;
}
