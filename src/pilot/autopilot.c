#include "pilot/autopilot.h"

#include "game/court.h"
#include "pilot/dodge.h"
#include "pilot/handicap.h"

#define SECONDS_PER_LOOK 0.04

struct Autopilot {
    const Level *level;
    Flow flow;
    Handicap *handicap;   /* or NULL */
    double last_time, dt; /* it learns the length of a step by watching */
    double looked_at;
    Sight sight;
    PlayerInput decision;
};

Autopilot *autopilot_create(Arena *arena, const Level *level) {
    Autopilot *pilot = ARENA_NEW(arena, Autopilot, 1);
    *pilot = (Autopilot){.level = level, .dt = SECONDS_PER_LOOK, .looked_at = -1};
    if (level->mode == MODE_SHOOTER) pilot->flow = flow_create(arena, level);
    return pilot;
}

void autopilot_handicap(Autopilot *pilot, Arena *arena, double reaction_seconds) {
    if (reaction_seconds > 0) pilot->handicap = handicap_create(arena, reaction_seconds, SECONDS_PER_LOOK);
}

static PlayerInput steer_paddle(const Autopilot *pilot, const World *world) {
    double reach = court_paddle_kind(pilot->level, 0)->paddle.speed * pilot->dt;
    double distance = pilot->sight.goal.y - world->pong.paddles[0].position.y;
    return (PlayerInput){.y = input_axis(reach > 0 ? distance / reach : 0), .buttons = BUTTON_FIRE};
}

static void look(Autopilot *pilot, const World *world) {
    sight_take(&pilot->sight, world, pilot->level, pilot->dt);
    Vec2 ship = world->ship.position;
    if (pilot->handicap)
        ship = vec2_add(ship, handicap_apply(pilot->handicap, world, pilot->level, &pilot->sight));
    if (pilot->level->mode == MODE_SHOOTER)
        pilot->decision = dodge_choose(world, pilot->level, &pilot->flow, &pilot->sight, ship, pilot->dt);
    pilot->looked_at = world->tally.time;
}

Input autopilot_play(void *autopilot, const World *world) {
    Autopilot *pilot = autopilot;
    double now = world->tally.time;
    if (now > pilot->last_time) pilot->dt = now - pilot->last_time;
    pilot->last_time = now;

    if (fabs(now - pilot->looked_at) >= SECONDS_PER_LOOK) look(pilot, world);
    if (pilot->level->mode == MODE_PONG) pilot->decision = steer_paddle(pilot, world);
    return (Input){.players[0] = pilot->decision};
}
