#include "game/match.h"

#include "game/ball.h"
#include "game/catch.h"
#include "game/paddle.h"
#include "game/player.h"
#include "game/score.h"
#include "game/serve.h"
#include "game/signals.h"

enum { POINT_SCORE = 1000, DOUBLES_SPREAD = 48 };

static void stand_paddle(const Step *step, int slot, Side side, double y) {
    const PongRules *pong = &step->level->pong;
    Paddle *paddle = &step->world->paddles[slot];
    *paddle = (Paddle){.is_open = true,
                       .kind = side == SIDE_LEFT ? pong->paddle : pong->opponent,
                       .side = side,
                       .position = {side == SIDE_LEFT ? PADDLE_INSET : VIEW_WIDTH - PADDLE_INSET, y},
                       .opponent.goal_y = VIEW_HEIGHT / 2.0};
    paddle_find_room(step, paddle);
    paddle->previous = paddle->position;
}

/* It stays as it is where the new one would not fit. */
void match_change_paddle(const Step *step, int player, int kind) {
    World *world = step->world;
    Paddle *paddle = &world->paddles[player];
    Paddle changed = *paddle;
    changed.kind = kind;
    if (!paddle_find_room(step, &changed)) return;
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
    serve_if_none_is_left(step, SIDE_LEFT);
    serve_hold_ball(step);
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
    score_event(step, EARNED_BY_GOALS,
                (Event){.kind = loser == SIDE_RIGHT ? EVENT_POINT_WON : EVENT_POINT_LOST,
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
    if (step->world->match.rest_seconds > 0) return false;
    if (side == SIDE_RIGHT && is_for_lives(step)) return players_most_lives(step->world) == 0;
    return level_is_match(step->level) && step->world->match.points[side] >= step->level->pong.points;
}
