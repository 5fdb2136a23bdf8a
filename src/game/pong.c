#include "game/pong.h"

#include "base/trig.h"
#include "game/ball.h"
#include "game/court.h"
#include "game/opponent.h"

#define SERVE_SECONDS 1.0
#define SLOW_SHARE 0.45

enum { POINT_SCORE = 1000, STRAY_SECONDS = 30, FLATTEST_SERVE = 6, STEEPEST_SERVE = 24 };

static void prepare_serve(const Step *step, int receiver) {
    Pong *pong = &step->world->pong;
    Vec2 from = step->level->pong.serve_from;
    pong->ball = (Ball){.position = from, .previous = from, .beside = NONE};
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

void pong_start(const Step *step, const Where *where) {
    Pong *pong = &step->world->pong;
    pong->paddles[0].position = vec2(PADDLE_INSET, VIEW_HEIGHT / 2.0);
    pong->paddles[1].position = vec2(VIEW_WIDTH - PADDLE_INSET, VIEW_HEIGHT / 2.0);
    if (where->is_docked)
        pong->paddles[0].position.y += paddle_travel(step, 0, where->ship.y - VIEW_HEIGHT / 2.0);
    for (int side = 0; side < PLAYER_COUNT; side++) {
        pong->paddles[side].previous = pong->paddles[side].position;
        pong->points[side] = where->points[side];
    }
    pong->opponent.goal_y = VIEW_HEIGHT / 2.0;
    pong->dock_seconds = where->is_docked ? 0 : DOCK_SECONDS;
    prepare_serve(step, 0);
}

static void steer_paddle(const Step *step, int side, PlayerInput input) {
    Paddle *paddle = &step->world->pong.paddles[side];
    double speed = court_paddle_kind(step->level, side)->paddle.speed * input.y / AXIS_FULL;
    if (input.buttons & BUTTON_SLOW) speed *= SLOW_SHARE;
    paddle->previous = paddle->position;
    paddle->velocity = paddle_travel(step, side, speed * step->dt) / step->dt;
}

static void serve(const Step *step) {
    World *world = step->world;
    Pong *pong = &world->pong;
    double angle = random_between(&world->random, FLATTEST_SERVE, STEEPEST_SERVE);
    if (random_below(&world->random, 2)) angle = -angle;
    pong->ball.direction = trig_direction(pong->receiver == 0 ? 180 + angle : angle);
    pong->ball.speed = step_kind(step, step->level->pong.ball)->ball.speed;
    step_report(step,
                (Event){.kind = EVENT_SERVED, .at = pong->ball.position, .direction = pong->ball.direction});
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

static void judge_rally(const Step *step) {
    Pong *pong = &step->world->pong;
    Ball *ball = &pong->ball;
    if (ball->position.x >= 0 && ball->position.x <= VIEW_WIDTH) {
        /* A court can be drawn so that the ball is walled in. */
        ball->stray_seconds += step->dt;
        if (ball->stray_seconds > STRAY_SECONDS) prepare_serve(step, 1 - pong->receiver);
        return;
    }
    bool player_scored = ball->position.x > 0;
    step_report(step, (Event){.kind = player_scored ? EVENT_POINT_WON : EVENT_POINT_LOST,
                              .at = box_nearest(world_view(step->world), ball->position),
                              .direction = vec2(player_scored ? -1 : 1, 0),
                              .score = player_scored ? POINT_SCORE : 0});
    int winner = player_scored ? 0 : 1;
    prepare_serve(step, 1 - winner);
    if (!step->world->options.editing && ++pong->points[winner] >= step->level->pong.points)
        step_end_level(step, player_scored ? OUTCOME_WON : OUTCOME_LOST);
}

void pong_step(const Step *step, Input input) {
    World *world = step->world;
    world->pong.ball.previous = world->pong.ball.position;
    for (int i = 0; i < world->actors.count; i++)
        world->actors.items[i].age += step->dt;

    if (!world->options.is_versus) input.players[1] = opponent_play(step);
    for (int side = 0; side < PLAYER_COUNT; side++)
        steer_paddle(step, side, input.players[side]);
    wait_for_serve(step);
    ball_step(step);
    judge_rally(step);
}
