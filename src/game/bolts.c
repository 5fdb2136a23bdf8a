#include "game/bolts.h"

#include "game/actor.h"
#include "game/court.h"
#include "game/effort.h"
#include "game/flight.h"
#include "game/gun.h"
#include "game/terrain.h"

static void fire(const Step *step, int side, bool trigger) {
    Pong *pong = &step->world->pong;
    Paddle *paddle = &pong->paddles[side];
    int weapon = court_paddle_kind(step->level, side)->paddle.weapon;
    if (weapon == NONE) return;
    Vec2 forward = vec2(side == 0 ? 1 : -1, 0);
    Vec2 aim = vec2_unit(vec2_sub(pong->paddles[1 - side].position, paddle->position), forward);
    GunMount mount = {weapon,
                      paddle->previous,
                      paddle->position,
                      forward,
                      aim,
                      .is_enemy = side == 1,
                      .is_computers = side == 1 && !step->world->options.is_versus};
    int volleys =
        gun_step(step, &paddle->gun, mount, trigger && pong->dock_seconds == 0 && paddle->stun_seconds == 0);
    if (side == 0) step->world->tally.shots += volleys;
}

/* Keeps the hit if it is the first so far. `body` is where the obstacle began the step. */
static bool meets_first(const Shot *flight, Body body, Vec2 ended_at, Hit *first) {
    Hit hit = body_sweep(flight->body, vec2_sub(flight->motion, vec2_sub(ended_at, body.at)), body);
    if (!hit_precedes(hit, *first)) return false;
    *first = hit;
    return true;
}

/* True when the bolt is spent. */
static bool fly(const Step *step, int side, Bullet *bolt) {
    World *world = step->world;
    const Level *level = step->level;
    const ShotKind *shot = &step_kind(step, bolt->kind)->shot;
    Paddle *paddle = &world->pong.paddles[1 - side];
    Shot flight;
    flight_begin(step, bolt, &flight);

    GridHit wall = grid_sweep(&step->grid, flight.body, flight.motion);
    Hit first = wall.hit;
    bool met_bumper = false;
    effort_spend(step, 2 * (int64_t)world->actors.count);
    for (const Actor *bumper = world->actors.items; bumper < world->actors.items + world->actors.count;
         bumper++)
        met_bumper |=
            meets_first(&flight, actor_body(level, bumper, bumper->position), bumper->position, &first);
    Ball *met_ball = NULL;
    for (Ball *ball = world->pong.balls; ball < world->pong.balls + world->pong.ball_count; ball++)
        if (ball->direction.x * bolt->velocity.x < 0 && ball->beside == NONE &&
            meets_first(&flight, court_ball(level, ball->previous), ball->position, &first))
            met_ball = ball;
    bool met_paddle =
        meets_first(&flight, court_paddle(level, 1 - side, paddle->previous), paddle->position, &first);
    if (!first.found) return !box_contains(world_view(world), bolt->position);

    Vec2 at = flight_contact(&flight, first);
    if (met_paddle) {
        paddle->stun_seconds = scalar_max(paddle->stun_seconds, shot->stun_seconds);
        step_report(step, (Event){.kind = EVENT_PADDLE_STUNNED, .at = at, .direction = first.normal});
    } else if (met_ball) {
        met_ball->direction.x = -met_ball->direction.x;
        met_ball->turned_time = world->tally.time;
        step_report(step, (Event){.kind = EVENT_BALL_MET_WALL, .at = at, .direction = first.normal});
    } else if (met_bumper || !terrain_break(step, wall, at, shot->dig, side == 0 ? TILE_SCORE : 0)) {
        flight_report_stopped(step, at, first);
    }
    return true;
}

void bolts_step(const Step *step, int side, bool trigger) {
    Bullets *bolts = side == 0 ? &step->world->ship_bullets : &step->world->enemy_bullets;
    fire(step, side, trigger);
    int kept = 0;
    effort_allow(step, bolts);
    for (int i = 0; i < bolts->count && effort_is_left(step); i++)
        if (!fly(step, side, &bolts->items[i])) bolts->items[kept++] = bolts->items[i];
    bolts->count = kept;
}
