#include "game/bounce.h"

#include "base/trig.h"
#include "game/actor.h"
#include "game/ball.h"
#include "game/damage.h"
#include "game/gun.h"
#include "game/paddle.h"
#include "game/returns.h"
#include "game/score.h"
#include "game/signals.h"
#include "game/terrain.h"

/* A ball that rattles against an enemy strikes it no oftener than this. */
#define HARMLESS_SECONDS 0.2

enum {
    TRUE_BOUNCES = 24, /* after so many, each is a little off, so that no rally can repeat */
    WOBBLE_DEGREES = 5,
    PARTING_SPEED = 20,
};

static void leave_surface(const Step *step, Ball *ball, Vec2 wanted, Vec2 normal) {
    Vec2 direction = vec2_unit(wanted, normal);
    if (++ball->bounces > TRUE_BOUNCES)
        direction =
            trig_rotate(direction, random_between(&step->world->random, -WOBBLE_DEGREES, WOBBLE_DEGREES));
    if (vec2_dot(direction, normal) < 0) direction = vec2_reflect(direction, normal);
    ball->direction = ball_with_headway(step->level, ball, direction, normal);
    ball->turned_time = step->world->tally.time;
}

bool bounce_off_wall(const Step *step, Ball *ball, GridHit wall) {
    Vec2 normal = wall.hit.normal;
    bool has_broken =
        terrain_break(step, wall, ball->position, ball_kind(step->level, ball)->dig, TILE_SCORE);
    if (has_broken && ball_kind(step->level, ball)->pierces) return false;
    if (!has_broken && !ball->beside)
        step_report(step, ball_event(step->level, ball, EVENT_BALL_MET_WALL, normal));
    if (wall.row == NONE && normal.x > 0) ball->returns = 0; /* so it rebounds only once */
    leave_surface(step, ball, vec2_reflect(ball->direction, normal), normal);
    return true;
}

/* As in billiards, what is struck goes off along the line of the blow. It carries on the rally's count. */
static void knock_loose(const Step *step, const Ball *striker, const Actor *actor, Vec2 normal) {
    int kind = step_kind(step, actor->kind)->enemy.ball;
    Ball *ball = kind == NONE ? NULL : ball_add(step->world, kind, actor->position);
    if (!ball) return;
    ball->player = striker->player;
    ball->returns = striker->returns;
    ball->speed = ball_kind(step->level, ball)->speed;
    ball->direction = ball_with_headway(step->level, ball, vec2_negate(normal), vec2(0, 0));
    ball->turned_time = step->world->tally.time;
    ball->has_burst = !ball_fits(step->world, step->level, ball, ball->position);
}

static void strike_enemy(const Step *step, Ball *ball, Actor *actor, Vec2 normal) {
    ActorId whole = actor_whole(step->world, actor)->id;
    if (ball->harmless_seconds > 0 && ball->struck == whole) return;
    signal_send(step->world, step_kind(step, actor->kind)->enemy.ball_sends, 1);
    Event event = ball_event(step->level, ball, EVENT_BALL_MET_ENEMY, normal);
    Blow blow = {ball_damage(step->level, ball), event.at, int_max(ball->player, 0), .is_by_ball = true};
    if (damage_enemy(step, actor, blow))
        gun_set_off(step, ball_kind(step->level, ball)->on_strike, blow.player, ball->position,
                    ball->direction);
    else
        event.kind = EVENT_BALL_MET_WALL;
    step_report(step, event);
    if (actor->gone) {
        knock_loose(step, ball, actor, normal);
        return;
    }
    ball->harmless_seconds = HARMLESS_SECONDS;
    ball->struck = whole;
}

static void strike_bumper(const Step *step, Ball *ball, Actor *actor, Vec2 normal) {
    const BumperKind *bumper = &step_kind(step, actor->kind)->bumper;
    Event event = ball_event(step->level, ball, EVENT_BALL_MET_BUMPER, normal);
    event.subject = actor->kind;
    event.score = bumper->score;
    score_event(step, EARNED_BY_SCENERY, event);
    actor->hurt_age = actor->age;
    signal_send(step->world, step_kind(step, actor->kind)->sends, 1);
    ball_speed_up(step->level, ball, bumper->kick);
}

bool bounce_off_actor(const Step *step, Ball *ball, Actor *actor, Vec2 normal) {
    if (step_kind(step, actor->kind)->role == ROLE_BUMPER)
        strike_bumper(step, ball, actor, normal);
    else
        strike_enemy(step, ball, actor, normal);
    if (actor->gone && ball_kind(step->level, ball)->pierces) return false;
    leave_surface(step, ball, vec2_reflect(ball->direction, normal), normal);
    return true;
}

static uint32_t paddle_bit(const World *world, const Paddle *paddle) {
    return 1U << (paddle - world->paddles);
}

/* The bounce is a true one as the paddle sees it, and the paddle's grip adds some of its own motion. One that
 * keeps pushing, or pinches the ball against a wall, touches it many times. That is one return. */
void bounce_off_paddle(const Step *step, Ball *ball, Paddle *paddle, Vec2 normal) {
    const PaddleKind *kind = &step_kind(step, paddle->kind)->paddle;
    Vec2 swing = vec2_sub(paddle->velocity, step->world->carry);
    Vec2 incoming = vec2_sub(vec2_scale(ball->direction, ball->speed), swing);
    Vec2 outgoing = vec2_add(vec2_reflect(incoming, normal), swing);
    int player = paddle_player(step->world, paddle);
    bool is_return = !(ball->beside & paddle_bit(step->world, paddle));
    if (is_return) {
        outgoing = vec2_advance(outgoing, swing, kind->grip / 100);
        ball->beside |= paddle_bit(step->world, paddle);
        return_count(step, ball, player, normal);
    }
    leave_surface(step, ball, paddle_scooped(step->level, paddle, outgoing, normal), normal);
    if (paddle_is_carried(paddle))
        bounce_outrun(step, ball, normal, swing);
    else if (ball->speed * vec2_dot(ball->direction, normal) <= vec2_dot(swing, normal))
        paddle->velocity = vec2(0, 0); /* a ball that cannot outrun it holds it up for the rest of the step */
    if (is_return && player != NONE) return_reward(step, ball);
}

void bounce_outrun(const Step *step, Ball *ball, Vec2 normal, Vec2 surface_velocity) {
    double push = vec2_dot(surface_velocity, normal);
    double needed = push + PARTING_SPEED;
    double lacking = needed - ball->speed * vec2_dot(ball->direction, normal);
    if (push <= 0 || lacking <= 0) return;
    Vec2 shoved = vec2_advance(vec2_scale(ball->direction, ball->speed), normal, lacking);
    ball->direction = ball_with_headway(step->level, ball, vec2_unit(shoved, normal), normal);
    double outwards = vec2_dot(ball->direction, normal);
    if (needed > 2 * ball_kind(step->level, ball)->top_speed * outwards)
        ball->has_burst = true;
    else
        ball->speed = scalar_max(ball->speed, needed / outwards);
}

void bounce_out_of_wedge(const Step *step, Ball *ball, Vec2 one_normal, Vec2 other_normal) {
    World *world = step->world;
    Vec2 way_out = vec2_unit(vec2_add(one_normal, other_normal), vec2(ball->direction.x < 0 ? -1 : 1, 0));
    if (fabs(way_out.x) >= ball_kind(step->level, ball)->headway / 100) ball->direction = way_out;
    for (Paddle *paddle = world->paddles; paddle < world->paddles + PADDLE_CAPACITY; paddle++)
        if (ball->beside & paddle_bit(world, paddle) && !paddle_is_carried(paddle))
            paddle->velocity = vec2(0, 0);
}

void bounce_notice_getting_clear(const Step *step, Ball *ball) {
    const World *world = step->world;
    for (const Paddle *paddle = world->paddles; ball->beside && paddle < world->paddles + PADDLE_CAPACITY;
         paddle++) {
        if (!(ball->beside & paddle_bit(world, paddle))) continue;
        Box near = box_grown(body_bounds(paddle_body(step->level, paddle, paddle->position)),
                             3 * ball_radius(step->level, ball));
        if (ball->position.x < near.min.x || ball->position.x > near.max.x)
            ball->beside &= ~paddle_bit(world, paddle);
    }
}
