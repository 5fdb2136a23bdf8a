#include "pilot/autopilot.h"

#include "game/guard.h"
#include "game/paddle.h"
#include "pilot/court_sight.h"
#include "pilot/dodge.h"
#include "pilot/handicap.h"

#define SECONDS_PER_LOOK 0.04

/* One that sees late opens its guard this long before it expects to need it. */
#define GUARD_LEAD_SECONDS 0.4

/* What it keeps for each player that it flies. */
typedef struct {
    Handicap *handicap; /* or NULL */
    Sight sight;
    PlayerInput decision;
} Seat;

struct Autopilot {
    const Level *level;
    Flow flow;
    double last_time, dt; /* it learns the length of a step by watching */
    double looked_at;
    bool may_guard;
    Seat seats[PLAYER_COUNT];
};

Autopilot *autopilot_create(Arena *arena, const Level *level) {
    Autopilot *pilot = ARENA_NEW(arena, Autopilot, 1);
    *pilot = (Autopilot){level, flow_create(arena, level), .dt = SECONDS_PER_LOOK, .looked_at = -1,
                         .may_guard = true};
    return pilot;
}

void autopilot_handicap(Autopilot *pilot, Arena *arena, double reaction_seconds) {
    for (int player = 0; player < PLAYER_COUNT && reaction_seconds > 0; player++)
        pilot->seats[player].handicap = handicap_create(arena, reaction_seconds, SECONDS_PER_LOOK);
}

void autopilot_forbid_guard(Autopilot *pilot) {
    pilot->may_guard = false;
}

static PlayerInput steer_ship(const Autopilot *pilot, const World *world, int player) {
    const Seat *seat = &pilot->seats[player];
    PlayerInput input = seat->decision;
    if (seat->handicap ? seat->sight.guard_seconds < GUARD_LEAD_SECONDS
                       : pilot->may_guard && guard_is_needed(world, pilot->level, player))
        input.buttons |= BUTTON_GUARD;
    return input;
}

static PlayerInput steer_paddle(const Autopilot *pilot, const World *world, int player) {
    const Paddle *paddle = &world->paddles[player];
    double reach = paddle_speed(world, pilot->level, paddle) * pilot->dt;
    double distance = pilot->seats[player].sight.goal.y - paddle->position.y;
    return (PlayerInput){.y = input_axis(reach > 0 ? distance / reach : 0), .buttons = BUTTON_FIRE};
}

static void look(Autopilot *pilot, const World *world, int player) {
    Seat *seat = &pilot->seats[player];
    const Player *ship = &world->players[player];
    if (ship->is_docked)
        court_sight_take(&seat->sight, world, pilot->level, player);
    else
        sight_take(&seat->sight, world, pilot->level, ship, pilot->may_guard, pilot->dt);
    Vec2 error = seat->handicap ? handicap_apply(seat->handicap, world, player, &seat->sight) : vec2(0, 0);
    if (!ship->is_docked)
        seat->decision = dodge_choose(world, pilot->level, &pilot->flow, &seat->sight, ship, error);
}

Input autopilot_play(void *autopilot, const World *world) {
    Autopilot *pilot = autopilot;
    double now = world->tally.time;
    if (now > pilot->last_time) pilot->dt = now - pilot->last_time;
    pilot->last_time = now;
    bool looks = fabs(now - pilot->looked_at) >= SECONDS_PER_LOOK;
    if (looks) pilot->looked_at = now;

    Input input = {0};
    for (int player = 0; player < world->player_count && world->paddles[player].side == SIDE_LEFT; player++) {
        if (looks) look(pilot, world, player);
        input.players[player] =
            (world->players[player].is_docked ? steer_paddle : steer_ship)(pilot, world, player);
    }
    return input;
}
