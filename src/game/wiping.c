#include "game/wiping.h"

#include "game/actor.h"
#include "game/ball.h"
#include "game/flight.h"

enum { MOST_REPORTED = 40 };

static void wipe_along(const Step *step, Vec2 from, Vec2 to, double radius) {
    if (radius == 0) return;
    Bullets *shots = &step->world->bullets[SIDE_RIGHT];
    int kept = 0;
    for (int i = 0; i < shots->count; i++) {
        const Bullet *shot = &shots->items[i];
        if (step_kind(step, shot->kind)->shot.ball != NONE ||
            !flights_come_within(shot->previous, shot->position, from, to, radius))
            shots->items[kept++] = *shot;
        else if (i - kept < MOST_REPORTED)
            step_report(step, (Event){.kind = EVENT_SHOT_CLEARED, .at = shot->position});
    }
    shots->count = kept;
}

/* This cannot be done at the return itself, which may come while the shots are being flown. */
static void wipe_at_return(const Step *step, int player) {
    const World *world = step->world;
    const Paddle *paddle = &world->paddles[player];
    double radius = paddle->is_open ? step_kind(step, paddle->kind)->paddle.wipes * wiping_share(world) : 0;
    for (const Ball *ball = world->balls; radius > 0 && ball < world->balls + world->ball_count; ball++) {
        if (ball->stray_seconds > 0 || !(ball->beside >> player & 1)) continue;
        step_report(
            step,
            (Event){.kind = EVENT_SHOCKWAVE, .at = paddle->position, .count = (int)radius, .player = player});
        wipe_along(step, paddle->position, paddle->position, radius);
        return;
    }
}

void wipe_shots(const Step *step) {
    const World *world = step->world;
    for (int player = 0; player < world->player_count; player++)
        wipe_at_return(step, player);
    for (const Ball *ball = world->balls; ball < world->balls + world->ball_count; ball++)
        if (ball->player != NONE)
            wipe_along(step, ball->previous, ball->position,
                       ball_kind(step->level, ball)->wipes * wiping_share(world));
    for (const Actor *actor = world->actors.items; actor < world->actors.items + world->actors.count; actor++)
        if (actor_is_escort(actor) && !actor->gone)
            wipe_along(step, actor->previous, actor->position, step_kind(step, actor->kind)->enemy.wipes);
}
