#include "game/returns.h"

#include "game/actor.h"
#include "game/ball.h"
#include "game/flight.h"
#include "game/guidance.h"
#include "game/gun.h"
#include "game/player.h"
#include "game/score.h"

/* A drone leaves a ball alone for this long after a return, or the ball could rattle between it and the
 * guard. */
#define ESCORT_REST_SECONDS 0.5

enum {
    SPLIT_DEGREES = 16,
    MOST_BALLS_BY_SPLITTING = BALL_CAPACITY / 2, /* so that there is still room for a shot to become one */
};

void return_count(const Step *step, Ball *ball, int player, Vec2 normal) {
    World *world = step->world;
    ball_speed_up(step->level, ball, ball_kind(step->level, ball)->speed_up);
    ball->stray_seconds = ball->harmless_seconds = 0;
    if (player != NONE) {
        ball->player = player;
        ball->returns++;
        world->tally.returns++;
        world->tally.longest_rally = int_max(world->tally.longest_rally, ball->returns);
    }
    Event event = ball_event(step->level, ball, EVENT_BALL_MET_PADDLE, normal);
    event.player = player;
    if (player != NONE && world->paddles[player].side == SIDE_LEFT)
        event.score = score_for_return(step, ball);
    score_event(step, EARNED_BY_RETURNS, event);
}

/* They fan out towards the level and past it, since a steeper course might not be allowed. */
static void split(const Step *step, const Ball *ball) {
    int twins = ball->returns == 1 ? ball_kind(step->level, ball)->splits : 0;
    double turn = ball->direction.x * ball->direction.y > 0 ? -SPLIT_DEGREES : SPLIT_DEGREES;
    for (int i = 1; i <= twins && step->world->ball_count < MOST_BALLS_BY_SPLITTING; i++)
        ball_add_twin(step->world, step->level, ball, i * turn);
}

/* Each takes twice as many as the last, or a ship with a sky full of balls could never be worn down. */
static bool is_mending_return(int returns, int first) {
    while (returns > first && returns % 2 == 0)
        returns /= 2;
    return returns == first;
}

void return_reward(const Step *step, const Ball *ball) {
    World *world = step->world;
    Player *ship = &world->players[ball->player];
    const Paddle *paddle = &world->paddles[ball->player];
    int held = ship->is_docked ? paddle->kind : ship->paddle;
    split(step, ball);
    if (held == NONE || paddle->side != SIDE_LEFT) return;
    const PaddleKind *kind = &step_kind(step, held)->paddle;
    gun_set_off(step, kind->on_return, ball->player, ball->position, vec2(0, 0));
    if (!is_mending_return(world->tally.returns, kind->mends) || player_is_down(ship) ||
        ship->loadout.hull >= ship_full_hull(world, step->level))
        return;
    ship->loadout.hull++;
    step_report(step, (Event){.kind = EVENT_SHIP_REPAIRED, .at = ship->position, .player = ball->player});
}

static void send_forwards(const Step *step, Ball *ball, Vec2 direction) {
    ball->direction = ball_with_headway(step->level, ball, vec2(fabs(direction.x), direction.y), vec2(1, 0));
    ball->turned_time = step->world->tally.time;
}

static void return_by_escort(const Step *step, Ball *ball, const Actor *escort, Vec2 incoming) {
    send_forwards(step, ball, incoming);
    return_count(step, ball, escort->player, vec2(1, 0));
    return_reward(step, ball);
}

/* NULL if there is no room for it, here or in the pool. */
static Ball *add_in_flight(const Step *step, int kind, Vec2 at) {
    if (!ball_fits(step->world, step->level, &(Ball){.kind = kind}, at)) return NULL;
    Ball *ball = ball_add(step->world, kind, at);
    if (ball) ball->speed = ball_kind(step->level, ball)->speed;
    return ball;
}

static void return_shots(const Step *step, const Actor *escort, double reach) {
    Bullets *shots = &step->world->bullets[SIDE_RIGHT];
    int kept = 0;
    for (const Bullet *shot = shots->items; shot < shots->items + shots->count; shot++) {
        int kind = step_kind(step, shot->kind)->shot.ball;
        bool is_met = kind != NONE && flights_come_within(shot->previous, shot->position, escort->previous,
                                                          escort->position, reach);
        Ball *ball = is_met ? add_in_flight(step, kind, shot->position) : NULL;
        if (ball)
            return_by_escort(step, ball, escort,
                             vec2_unit(vec2_sub(shot->velocity, step->world->carry), vec2(-1, 0)));
        else
            shots->items[kept++] = *shot;
    }
    shots->count = kept;
}

void return_with_escorts(const Step *step) {
    World *world = step->world;
    for (const Actor *actor = world->actors.items; actor < world->actors.items + world->actors.count;
         actor++) {
        if (!actor_is_escort(actor) || actor->gone) continue;
        double reach = step_kind(step, actor->kind)->enemy.returns;
        if (reach == 0) continue;
        for (Ball *ball = world->balls; ball < world->balls + world->ball_count; ball++)
            if (ball->direction.x < 0 && !ball->has_burst && ball->stray_seconds > ESCORT_REST_SECONDS &&
                flights_come_within(ball->previous, ball->position, actor->previous, actor->position,
                                    reach + ball_radius(step->level, ball)))
                return_by_escort(step, ball, actor, ball->direction);
        return_shots(step, actor, reach);
    }
}

static bool has_ball(const World *world, int player) {
    for (const Ball *ball = world->balls; ball < world->balls + world->ball_count; ball++)
        if (ball->player == player) return true;
    return false;
}

/* It goes at the nearest enemy, as nearly as a ball may, and is as strong as a shot that has been returned.
 */
void serve_from_ships(const Step *step) {
    World *world = step->world;
    const ShipKind *kind = ship_kind(step->level);
    if (kind->serves == NONE || step_beats(step, world->tally.time, kind->serve_seconds) == 0) return;
    for (int player = 0; player < world->player_count; player++) {
        const Player *ship = &world->players[player];
        if (!player_is_flying(ship) || has_ball(world, player)) continue;
        Ball *ball = add_in_flight(step, kind->serves, ship->previous);
        if (!ball) continue;
        ball->player = player;
        ball->returns = 1;
        send_forwards(step, ball, guidance_aim(step, SIDE_LEFT, ship->position));
        step_report(step, (Event){.kind = EVENT_SERVED, .at = ship->position, .player = player});
        split(step, ball);
    }
}
