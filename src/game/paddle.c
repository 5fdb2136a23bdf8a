#include "game/paddle.h"

#include "game/actor.h"

Vec2 paddle_home(const Level *level, const Actor *carrier, Vec2 carrier_at) {
    return vec2_add(carrier_at, actor_offset(carrier, level->kinds[carrier->kind].enemy.paddle_at));
}

double paddle_speed(const World *world, const Level *level, const Paddle *paddle) {
    return level->kinds[paddle_player(world, paddle) == NONE ? paddle->kind : world->paddles[0].kind]
        .paddle.speed;
}

Vec2 paddle_scooped(const Level *level, const Paddle *paddle, Vec2 outgoing, Vec2 normal) {
    double forward = side_forward(paddle->side);
    if (level->kinds[paddle->kind].paddle.scoops && normal.x * forward >= 0)
        outgoing.x = forward * fabs(outgoing.x);
    return outgoing;
}

double paddle_free_travel(const Step *step, const Paddle *paddle, double distance) {
    Body body = paddle_body(step->level, paddle, paddle->position);
    Vec2 motion = vec2(0, distance);
    Box view = world_view(step->world);
    Hit edge =
        box_sweep_within(body_bounds(body), motion, (Box){{-INFINITY, view.min.y}, {INFINITY, view.max.y}});
    Hit wall = grid_sweep(&step->grid, body, motion).hit;
    if (hit_precedes(edge, wall)) wall = edge;
    return wall.found ? scalar_approach(distance * wall.time, 0, CONTACT_GAP) : distance;
}

bool paddle_find_room(const Step *step, Paddle *paddle) {
    double wanted = paddle->position.y;
    paddle->position.y = VIEW_HEIGHT / 2.0;
    if (grid_overlap(&step->grid, paddle_body(step->level, paddle, paddle->position))) return false;
    paddle->position.y += paddle_free_travel(step, paddle, wanted - paddle->position.y);
    return true;
}
