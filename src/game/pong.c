#include "game/pong.h"

#include "base/trig.h"
#include "game/ball.h"
#include "game/bolts.h"
#include "game/court.h"
#include "game/opponent.h"
#include "game/placements.h"

#define SERVE_SECONDS 1.0
#define SLOW_SHARE 0.45
#define STUNNED_SHARE 0.35

enum { POINT_SCORE = 1000, STRAY_SECONDS = 30, FLATTEST_SERVE = 6, STEEPEST_SERVE = 24 };

static void prepare_serve(const Step *step, int receiver) {
    Pong *pong = &step->world->pong;
    Vec2 from = step->level->pong.serve_from;
    pong->balls[pong->ball_count++] = (Ball){.position = from, .previous = from, .beside = NONE};
    pong->receiver = receiver;
    pong->serve_seconds = SERVE_SECONDS;
}

/* As much of this move as the walls allow. */
static double paddle_travel(const Step *step, int side, double distance) {
    Body body = court_paddle(step->level, side, step->world->pong.paddles[side].position);
    Hit wall = court_sweep(&step->grid, body, vec2(0, distance)).hit;
    if (!wall.found) return distance;
    return scalar_approach(distance * wall.time, 0, CONTACT_GAP);
}

void pong_start(const Step *step, const StartState *start) {
    Pong *pong = &step->world->pong;
    pong->paddles[0].position = vec2(PADDLE_INSET, VIEW_HEIGHT / 2.0);
    pong->paddles[1].position = vec2(VIEW_WIDTH - PADDLE_INSET, VIEW_HEIGHT / 2.0);
    if (start->is_docked)
        pong->paddles[0].position.y += paddle_travel(step, 0, start->ship.y - VIEW_HEIGHT / 2.0);
    for (int side = 0; side < PLAYER_COUNT; side++) {
        pong->paddles[side].previous = pong->paddles[side].position;
        pong->points[side] = start->points[side];
    }
    pong->opponent.goal_y = VIEW_HEIGHT / 2.0;
    pong->dock_seconds = start->is_docked ? 0 : DOCK_SECONDS;
    prepare_serve(step, 0);
}

static void steer_paddle(const Step *step, int side, PlayerInput input) {
    Paddle *paddle = &step->world->pong.paddles[side];
    int speed_side = step->world->options.is_versus ? 0 : side; /* two people get the same */
    double speed = court_paddle_kind(step->level, speed_side)->paddle.speed * input.y / AXIS_FULL;
    if (input.buttons & BUTTON_SLOW) speed *= SLOW_SHARE;
    if (paddle->stun_seconds > 0) speed *= STUNNED_SHARE;
    paddle->stun_seconds = scalar_max(paddle->stun_seconds - step->dt, 0);
    paddle->previous = paddle->position;
    paddle->velocity = paddle_travel(step, side, speed * step->dt) / step->dt;
}

static void serve(const Step *step) {
    World *world = step->world;
    Pong *pong = &world->pong;
    Ball *ball = &pong->balls[pong->ball_count - 1];
    double angle = random_between(&world->random, FLATTEST_SERVE, STEEPEST_SERVE);
    if (random_below(&world->random, 2)) angle = -angle;
    ball->direction = trig_direction(pong->receiver == 0 ? 180 + angle : angle);
    ball->turned_time = world->tally.time;
    ball->speed = step_kind(step, step->level->pong.ball)->ball.speed;
    step_report(step, (Event){.kind = EVENT_SERVED, .at = ball->position, .direction = ball->direction});
}

static void wait_for_serve(const Step *step) {
    Pong *pong = &step->world->pong;
    if (pong->dock_seconds > 0) {
        pong->dock_seconds = scalar_max(pong->dock_seconds - step->dt, 0);
        if (pong->dock_seconds == 0)
            step_report(step, (Event){.kind = EVENT_DOCKED, .at = pong->paddles[0].position});
    } else if (pong->serve_seconds > 0) {
        pong->serve_seconds = scalar_max(pong->serve_seconds - step->dt, 0);
        if (pong->serve_seconds == 0) serve(step);
    }
}

/* While there is room for more balls, they go to each side in turn. */
static void add_balls(const Step *step) {
    Pong *pong = &step->world->pong;
    int most = pong->cued_balls > 0 ? pong->cued_balls : step->level->pong.balls;
    if (pong->ball_count >= most || pong->serve_seconds > 0) return;
    pong->crowd_seconds += step->dt;
    if (pong->crowd_seconds < step->level->pong.ball_seconds - SERVE_SECONDS) return;
    pong->crowd_seconds = 0;
    prepare_serve(step, 1 - pong->receiver);
}

static void retire_ball(const Step *step, int index, int next_receiver) {
    Pong *pong = &step->world->pong;
    for (int i = index + 1; i < pong->ball_count; i++)
        pong->balls[i - 1] = pong->balls[i];
    if (--pong->ball_count > 0) return;
    pong->crowd_seconds = 0;
    prepare_serve(step, next_receiver);
}

static void judge_ball(const Step *step, int index) {
    Pong *pong = &step->world->pong;
    Ball *ball = &pong->balls[index];
    if (ball->position.x >= 0 && ball->position.x <= VIEW_WIDTH) {
        /* A court can be drawn so that the ball is walled in. */
        ball->stray_seconds += step->dt;
        if (ball->stray_seconds > STRAY_SECONDS) retire_ball(step, index, 1 - pong->receiver);
        return;
    }
    bool player_scored = ball->position.x > 0;
    step_report(step, (Event){.kind = player_scored ? EVENT_POINT_WON : EVENT_POINT_LOST,
                              .at = box_nearest(world_view(step->world), ball->position),
                              .direction = vec2(player_scored ? -1 : 1, 0),
                              .score = player_scored ? POINT_SCORE : 0});
    int winner = player_scored ? 0 : 1;
    retire_ball(step, index, 1 - winner);
    if (!step->world->options.editing && ++pong->points[winner] >= step->level->pong.points)
        step_end_level(step, player_scored ? OUTCOME_WON : OUTCOME_LOST);
}

static void begin_step(const Step *step) {
    World *world = step->world;
    for (int i = 0; i < world->pong.ball_count; i++)
        world->pong.balls[i].previous = world->pong.balls[i].position;
    for (int i = 0; i < world->actors.count; i++)
        world->actors.items[i].age += step->dt;
}

/* From the last, since one that is retired gives its place to those after it. */
static void judge_balls(const Step *step) {
    for (int i = step->world->pong.ball_count - 1; i >= 0 && step->world->outcome == OUTCOME_RUNNING; i--)
        judge_ball(step, i);
}

void pong_step(const Step *step, Input input) {
    PlayerInput left = input.players[0];
    PlayerInput right = step->world->options.is_versus ? input.players[1] : opponent_play(step);
    begin_step(step);
    steer_paddle(step, 0, left);
    steer_paddle(step, 1, right);

    wait_for_serve(step);
    add_balls(step);
    balls_step(step);
    bolts_step(step, 0, left.buttons & BUTTON_FIRE);
    bolts_step(step, 1, right.buttons & BUTTON_FIRE);

    judge_balls(step);
    placements_release(step);
}
