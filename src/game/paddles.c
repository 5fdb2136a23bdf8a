#include "game/paddles.h"

#include "game/actor.h"
#include "game/guard.h"
#include "game/opponent.h"
#include "game/paddle.h"
#include "game/player.h"

#define SLOW_SHARE 0.45
#define STUNNED_SHARE 0.35

static int paddle_kind_of(const Step *step, const Actor *actor) {
    bool can_carry = actor && actor_is_active(actor) && actor_is_enemy(step->level, actor);
    return can_carry ? step_kind(step, actor->kind)->enemy.paddle : NONE;
}

/* When all the computer's slots are taken, it goes without until one is free. */
static void hand_paddle(const Step *step, const Actor *actor) {
    World *world = step->world;
    Paddle *free_slot = NULL;
    for (Paddle *paddle = world->paddles + PADDLE_CAPACITY; paddle-- > world->paddles + PLAYER_COUNT;) {
        if (paddle->is_open && paddle->carrier == actor->id) return;
        if (!paddle->is_open) free_slot = paddle;
    }
    if (!free_slot) return;
    *free_slot = (Paddle){.is_open = true,
                          .kind = paddle_kind_of(step, actor),
                          .side = SIDE_RIGHT,
                          .carrier = actor->id,
                          .position = paddle_home(step->level, actor, actor->previous),
                          .opened_time = world->tally.time};
}

/* A paddle goes with its enemy, and with a phase that has another or none. */
static void hand_out_paddles(const Step *step) {
    World *world = step->world;
    for (Paddle *paddle = world->paddles; paddle < world->paddles + PADDLE_CAPACITY; paddle++)
        if (paddle->carrier != NO_ACTOR &&
            paddle_kind_of(step, actor_find(world, paddle->carrier)) != paddle->kind)
            paddle->is_open = false;
    for (const Actor *actor = world->actors.items; actor < world->actors.items + world->actors.count; actor++)
        if (paddle_kind_of(step, actor) != NONE) hand_paddle(step, actor);
}

/* It slides this far if it can, and its enemy takes it the rest of the way. */
static Vec2 carried_motion(const Step *step, Paddle *paddle, double slide) {
    const Actor *carrier = actor_find(step->world, paddle->carrier);
    double reach = step_kind(step, carrier->kind)->enemy.paddle_reach;
    /* An enemy that comes round again leaps across the view, and its paddle must not be swept there. */
    Vec2 was_home = paddle_home(step->level, carrier, carrier->previous);
    paddle->position =
        vec2(was_home.x, scalar_clamp(paddle->position.y, was_home.y - reach, was_home.y + reach));
    Vec2 home = paddle_home(step->level, carrier, carrier->position);
    return vec2_sub(vec2(home.x, scalar_clamp(paddle->position.y + slide, home.y - reach, home.y + reach)),
                    paddle->position);
}

static void steer(const Step *step, Paddle *paddle) {
    int player = paddle_player(step->world, paddle);
    PlayerInput input = player == NONE ? opponent_play(step, paddle) : step->input.players[player];
    double speed = paddle_speed(step->world, step->level, paddle) * input.y / AXIS_FULL;
    if (input.buttons & BUTTON_SLOW) speed *= SLOW_SHARE;
    if (player != NONE && step->world->players[player].effects & EFFECT_BIT(EFFECT_SLOW))
        speed *= SLOW_FIELD_SHARE;
    if (paddle->stun_seconds > 0) speed *= STUNNED_SHARE;
    paddle->stun_seconds = scalar_max(paddle->stun_seconds - step->dt, 0);
    paddle->wants_to_fire = input.buttons & BUTTON_FIRE;
    Vec2 motion = paddle->carrier == NO_ACTOR ? vec2(0, paddle_free_travel(step, paddle, speed * step->dt))
                                              : carried_motion(step, paddle, speed * step->dt);
    paddle->previous = paddle->position;
    paddle->velocity = vec2(motion.x / step->dt, motion.y / step->dt);
}

void steer_paddles(const Step *step) {
    World *world = step->world;
    guards_follow_ships(step);
    hand_out_paddles(step);
    for (Paddle *paddle = world->paddles; paddle < world->paddles + PADDLE_CAPACITY; paddle++)
        if (paddle->is_open && !paddle->is_guard) steer(step, paddle);
}
