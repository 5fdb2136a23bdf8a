#include "game/match.h"

#include "base/trig.h"
#include "game/ball.h"
#include "game/catch.h"
#include "game/paddle.h"
#include "game/player.h"
#include "game/score.h"
#include "game/signals.h"

#define SERVE_SECONDS 1.0
#define OWN_SERVE_SECONDS 3.0 /* at most, for a player who serves */

enum { POINT_SCORE = 1000, FLATTEST_SERVE = 6, STEEPEST_SERVE = 24, DOUBLES_SPREAD = 48 };

static void prepare_serve(const Step *step, Side receiver) {
    Match *match = &step->world->match;
    ball_add(step->world, step->level->pong.ball, step->level->pong.serve_from);
    match->receiver = receiver;
    match->serve_seconds = step->level->pong.opponent == NONE ? OWN_SERVE_SECONDS : SERVE_SECONDS;
}

/* It comes from the middle of its end, where there is always room, as near to `y` as the walls allow. */
static void stand_paddle(const Step *step, int slot, Side side, double y) {
    const PongRules *pong = &step->level->pong;
    Paddle *paddle = &step->world->paddles[slot];
    Vec2 middle = vec2(side == SIDE_LEFT ? PADDLE_INSET : VIEW_WIDTH - PADDLE_INSET, VIEW_HEIGHT / 2.0);
    *paddle = (Paddle){.is_open = true,
                       .kind = side == SIDE_LEFT ? pong->paddle : pong->opponent,
                       .side = side,
                       .position = middle,
                       .opponent.goal_y = middle.y};
    paddle->position.y += paddle_free_travel(step, paddle, y - middle.y);
    paddle->previous = paddle->position;
}

/* It stays as it is where the new one would not fit. */
void match_change_paddle(const Step *step, int player, int kind) {
    World *world = step->world;
    Paddle *paddle = &world->paddles[player];
    Paddle changed = *paddle;
    changed.kind = kind;
    changed.position.y = VIEW_HEIGHT / 2.0;
    if (grid_overlap(&step->grid, paddle_body(step->level, &changed, changed.position))) return;
    changed.position.y += paddle_free_travel(step, &changed, paddle->position.y - changed.position.y);
    *paddle = changed;
    world->players[player].position = paddle->position;
    for (Ball *ball = world->balls; ball < world->balls + world->ball_count; ball++)
        if (ball->speed > 0 && body_overlap(ball_body(step->level, ball, ball->position),
                                            paddle_body(step->level, paddle, paddle->position)))
            catch_ball(step, ball, paddle);
}

void match_begin(const Step *step, const StartState *start) {
    World *world = step->world;
    if (!level_is_match(step->level)) return;
    bool has_opponent = step->level->pong.opponent != NONE;
    bool is_versus = world->options.is_versus && has_opponent;
    for (int i = 0; i < world->player_count; i++) {
        double spread = world->player_count == 1 || is_versus ? 0 : i == 0 ? -DOUBLES_SPREAD : DOUBLES_SPREAD;
        stand_paddle(step, i, i == 1 && is_versus ? SIDE_RIGHT : SIDE_LEFT,
                     start->is_docked ? start->ships[i].y : VIEW_HEIGHT / 2.0 + spread);
        Player *player = &world->players[i];
        player->is_docked = true;
        player->position = player->previous = world->paddles[i].position;
    }
    if (has_opponent && !is_versus) stand_paddle(step, PLAYER_COUNT, SIDE_RIGHT, VIEW_HEIGHT / 2.0);
    world->match = (Match){{start->points[SIDE_LEFT], start->points[SIDE_RIGHT]},
                           .dock_seconds = start->is_docked ? 0 : DOCK_SECONDS};
    prepare_serve(step, SIDE_LEFT);
    match_hold_serve(step);
}

void match_hold_serve(const Step *step) {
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

static void serve_if_none_is_left(const Step *step, Side receiver) {
    if (step->world->ball_count > 0) return;
    step->world->match.crowd_seconds = 0;
    prepare_serve(step, receiver);
}

static bool is_for_lives(const Step *step) {
    return step->level->pong.has_lives && !world_is_versus(step->world);
}

/* What pickups have done to the paddle goes with it. */
static void lose_life(const Step *step) {
    World *world = step->world;
    world->tally.hits++;
    for (int i = 0; i < world->player_count; i++) {
        Loadout *loadout = &world->players[i].loadout;
        loadout->lives = int_max(loadout->lives - 1, 0);
        loadout->escorts = int_max(loadout->escorts - 1, 0);
        match_change_paddle(step, i, step->level->pong.paddle);
    }
}

bool match_concede(const Step *step, Side loser, Vec2 at) {
    World *world = step->world;
    bool costs_life = loser == SIDE_LEFT && is_for_lives(step);
    if (!level_is_match(step->level) || (costs_life && world->ball_count > 0)) return false;
    signal_send(world, loser == SIDE_RIGHT ? SIGNAL_POINT_WON : SIGNAL_POINT_LOST, 1);
    if (loser == SIDE_LEFT) world->multiplier_bonus = 0;
    score_event(step, (Event){.kind = loser == SIDE_RIGHT ? EVENT_POINT_WON : EVENT_POINT_LOST,
                              .at = at,
                              .direction = vec2(side_forward(loser), 0),
                              .score = loser == SIDE_RIGHT ? POINT_SCORE * score_multiplier(world) : 0});
    if (!world->options.editing && costs_life) lose_life(step);
    if (!world->options.editing && !costs_life) world->match.points[side_opposite(loser)]++;
    serve_if_none_is_left(step, loser);
    return true;
}

void match_replace_ball(const Step *step) {
    if (level_is_match(step->level)) serve_if_none_is_left(step, side_opposite(step->world->match.receiver));
}

bool match_is_won_by(const Step *step, Side side) {
    if (side == SIDE_RIGHT && is_for_lives(step)) return players_most_lives(step->world) == 0;
    return level_is_match(step->level) && step->world->match.points[side] >= step->level->pong.points;
}
