#include "game/opponent.h"

#include "game/court.h"

#define SLOWEST_REACTION 0.55
#define QUICKEST_REACTION 0.1
#define WIDEST_MISJUDGEMENT 0.17 /* seconds of the ball's flight */
#define NARROWEST_MISJUDGEMENT 0.02

enum { SIDE = 1, FIRING_LINE = 36 };

/* From 0 to 1. */
static double skill_of(const Step *step) {
    double cued = step->world->pong.cued_skill;
    return scalar_clamp((cued > 0 ? cued : step->level->pong.skill) + step_difficulty(step)->skill, 0, 100) /
           100;
}

static double pick_goal(const Step *step, const Ball *ball) {
    World *world = step->world;
    double y;
    if (!court_predict(world, step->level, ball, SIDE, &y))
        return world->pong.opponent.approach > 0 ? ball->position.y : VIEW_HEIGHT / 2.0;
    double error = ball->speed * scalar_lerp(WIDEST_MISJUDGEMENT, NARROWEST_MISJUDGEMENT, skill_of(step));
    return y + random_between(&world->random, -error, error);
}

static void think(const Step *step) {
    Pong *pong = &step->world->pong;
    Opponent *opponent = &pong->opponent;
    int urgent = court_most_urgent(pong, SIDE);
    const Ball *ball = &pong->balls[urgent];
    int approach = ball->speed == 0 ? 0 : ball->direction.x > 0 ? 1 : -1;
    if (approach != opponent->approach || urgent != opponent->watched) {
        opponent->approach = approach;
        opponent->watched = urgent;
        opponent->think_seconds = scalar_lerp(SLOWEST_REACTION, QUICKEST_REACTION, skill_of(step));
    } else if (opponent->think_seconds > 0) {
        opponent->think_seconds -= step->dt;
        if (opponent->think_seconds > 0) return;
        opponent->goal_y = pick_goal(step, ball);
        if (approach > 0 && step->level->pong.glance_seconds > 0)
            opponent->think_seconds = step->level->pong.glance_seconds;
    }
}

PlayerInput opponent_play(const Step *step) {
    const Pong *pong = &step->world->pong;
    think(step);
    double y = pong->paddles[SIDE].position.y;
    double reach = court_paddle_kind(step->level, SIDE)->paddle.speed * step->dt;
    bool has_shot = pong->opponent.approach != 0 && fabs(pong->paddles[0].position.y - y) < FIRING_LINE;
    return (PlayerInput){.y = input_axis(reach > 0 ? (pong->opponent.goal_y - y) / reach : 0),
                         .buttons = has_shot ? BUTTON_FIRE : 0};
}
