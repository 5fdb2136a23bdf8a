#include "game/serve.h"

#include "base/trig.h"
#include "game/ball.h"
#include "game/paddle.h"

#define SERVE_SECONDS 1.0
#define OWN_SERVE_SECONDS 3.0 /* at most, for a player who serves */

enum { FLATTEST_SERVE = 6, STEEPEST_SERVE = 24 };

static void prepare_serve(const Step *step, Side receiver) {
    Match *match = &step->world->match;
    ball_add(step->world, step->level->pong.ball, step->level->pong.serve_from);
    match->receiver = receiver;
    match->serve_seconds = step->level->pong.opponent == NONE ? OWN_SERVE_SECONDS : SERVE_SECONDS;
}

void serve_hold_ball(const Step *step) {
    World *world = step->world;
    const Paddle *paddle = &world->paddles[0];
    if (!level_is_match(step->level) || step->level->pong.opponent != NONE) return;
    for (Ball *ball = world->balls; ball < world->balls + world->ball_count; ball++) {
        if (ball->speed > 0) continue;
        bool is_new = ball->stray_seconds == 0;
        double face = body_bounds(paddle_body(step->level, paddle, paddle->position)).max.x;
        Vec2 at = vec2(face + ball_radius(step->level, ball) + 1, paddle->position.y);
        if (!grid_overlap(&step->grid, ball_body(step->level, ball, at))) ball->position = at;
        if (is_new) ball->previous = ball->position;
    }
}

static void serve(const Step *step, Ball *ball) {
    World *world = step->world;
    double angle = random_between(&world->random, FLATTEST_SERVE, STEEPEST_SERVE);
    if (random_below(&world->random, 2)) angle = -angle;
    bool goes_left = world->match.receiver == SIDE_LEFT && step->level->pong.opponent != NONE;
    ball->direction = trig_direction(goes_left ? 180 + angle : angle);
    ball->turned_time = world->tally.time;
    ball->speed = ball_kind(step->level, ball)->speed;
    step_report(step, (Event){.kind = EVENT_SERVED, .at = ball->position, .direction = ball->direction});
}

static void wait_for_serve(const Step *step) {
    World *world = step->world;
    Match *match = &world->match;
    if (match->dock_seconds > 0) {
        match->dock_seconds = scalar_max(match->dock_seconds - step->dt, 0);
        for (int i = 0; match->dock_seconds == 0 && i < world->player_count; i++)
            step_report(step, (Event){.kind = EVENT_DOCKED, .at = world->players[i].position, .player = i});
    } else if (match->rest_seconds > 0) {
        match->rest_seconds = scalar_max(match->rest_seconds - step->dt, 0);
    } else if (match->serve_seconds > 0) {
        bool is_sent = step->level->pong.opponent == NONE && step->input.players[0].buttons & BUTTON_FIRE &&
                       match->serve_seconds < OWN_SERVE_SECONDS - SERVE_SECONDS / 2;
        match->serve_seconds = is_sent ? 0 : scalar_max(match->serve_seconds - step->dt, 0);
        for (int i = 0; match->serve_seconds == 0 && i < world->ball_count; i++)
            if (world->balls[i].speed == 0) serve(step, &world->balls[i]);
    }
}

/* While there is room for more balls, they go to each side in turn. */
void serve_balls(const Step *step) {
    Match *match = &step->world->match;
    wait_for_serve(step);
    int most = match->cued_balls > 0 ? match->cued_balls : step->level->pong.balls;
    if (step->world->ball_count >= most || match->serve_seconds > 0) return;
    match->crowd_seconds += step->dt;
    if (match->crowd_seconds < step->level->pong.ball_seconds - SERVE_SECONDS) return;
    match->crowd_seconds = 0;
    prepare_serve(step, side_opposite(match->receiver));
}

void serve_if_none_is_left(const Step *step, Side receiver) {
    if (step->world->ball_count > 0) return;
    step->world->match.crowd_seconds = 0;
    prepare_serve(step, receiver);
}

void serve_after_rest(const Step *step, double seconds) {
    World *world = step->world;
    for (const Ball *ball = world->balls; ball < world->balls + world->ball_count; ball++)
        if (ball->speed > 0)
            step_report(step, (Event){EVENT_BALL_BURST, ball->position, .subject = ball->kind});
    world->ball_count = 0;
    world->match.rest_seconds = scalar_max(world->match.rest_seconds, seconds);
    serve_if_none_is_left(step, world->match.receiver);
}
