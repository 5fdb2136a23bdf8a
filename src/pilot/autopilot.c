#include "pilot/autopilot.h"

#include "game/court.h"
#include "pilot/dodge.h"

#define SECONDS_PER_DECISION 0.04

struct Autopilot {
    const Level *level;
    Flow flow;
    double last_time, dt; /* it learns the length of a step by watching */
    double decided_at;
    PlayerInput decision;
};

Autopilot *autopilot_create(Arena *arena, const Level *level) {
    Autopilot *pilot = ARENA_NEW(arena, Autopilot, 1);
    *pilot = (Autopilot){.level = level, .dt = SECONDS_PER_DECISION, .decided_at = -1};
    if (level->mode == MODE_SHOOTER) pilot->flow = flow_create(arena, level);
    return pilot;
}

/* Now and then it takes the ball near a round end, to send it back at an angle. */
static PlayerInput play_pong(const Autopilot *pilot, const World *world) {
    static const double offsets[] = {0, 0.75, 0.3, -0.75, -0.3};
    const Kind *paddle = court_paddle_kind(pilot->level, 0);
    const Pong *pong = &world->pong;
    double goal = scalar_lerp(VIEW_HEIGHT / 2.0, pong->ball.position.y, pong->ball.direction.x < 0 ? 1 : 0.2);
    if (court_predict(world, pilot->level, 0, &goal))
        goal += offsets[world->tally.score / 20 % COUNT_OF(offsets)] * paddle->hitbox.shapes.bounds.max.y;
    double reach = paddle->paddle.speed * pilot->dt;
    return (PlayerInput){.y = input_axis(reach > 0 ? (goal - pong->paddles[0].position.y) / reach : 0)};
}

Input autopilot_play(void *autopilot, const World *world) {
    Autopilot *pilot = autopilot;
    double now = world->tally.time;
    if (now > pilot->last_time) pilot->dt = now - pilot->last_time;
    pilot->last_time = now;

    if (pilot->level->mode == MODE_PONG) {
        pilot->decision = play_pong(pilot, world);
    } else if (fabs(now - pilot->decided_at) >= SECONDS_PER_DECISION) {
        pilot->decision = dodge_choose(world, pilot->level, &pilot->flow, pilot->dt);
        pilot->decided_at = now;
    }
    return (Input){.players[0] = pilot->decision};
}
