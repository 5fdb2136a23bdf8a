#include "game/paddles.h"

#include "game/opponent.h"
#include "game/paddle.h"

#define SLOW_SHARE 0.45
#define STUNNED_SHARE 0.35

static void steer(const Step *step, Paddle *paddle) {
    int player = paddle_player(step->world, paddle);
    PlayerInput input = player == NONE ? opponent_play(step, paddle) : step->input.players[player];
    double speed = paddle_speed(step->world, step->level, paddle) * input.y / AXIS_FULL;
    if (input.buttons & BUTTON_SLOW) speed *= SLOW_SHARE;
    if (paddle->stun_seconds > 0) speed *= STUNNED_SHARE;
    paddle->stun_seconds = scalar_max(paddle->stun_seconds - step->dt, 0);
    paddle->wants_to_fire = input.buttons & BUTTON_FIRE;
    paddle->previous = paddle->position;
    paddle->velocity = vec2(0, paddle_free_travel(step, paddle, speed * step->dt) / step->dt);
}

void steer_paddles(const Step *step) {
    World *world = step->world;
    for (Paddle *paddle = world->paddles; paddle < world->paddles + PADDLE_CAPACITY; paddle++)
        if (paddle->is_open) steer(step, paddle);
}
