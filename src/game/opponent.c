#include "game/opponent.h"

#include "game/court.h"

#define SLOWEST_REACTION 0.55
#define QUICKEST_REACTION 0.1
#define WIDEST_MISJUDGEMENT 0.17 /* seconds of the ball's flight */
#define NARROWEST_MISJUDGEMENT 0.02

enum { SIDE = 1 };

static double pick_goal(const Step *step, double skill) {
    World *world = step->world;
    double y;
    if (!court_predict(world, step->level, SIDE, &y))
        return world->pong.opponent.approach > 0 ? world->pong.ball.position.y : VIEW_HEIGHT / 2.0;
    double error = world->pong.ball.speed * scalar_lerp(WIDEST_MISJUDGEMENT, NARROWEST_MISJUDGEMENT, skill);
    return y + random_between(&world->random, -error, error);
}

PlayerInput opponent_play(const Step *step) {
    Pong *pong = &step->world->pong;
    Opponent *opponent = &pong->opponent;
    double skill = step->level->pong.skill / 100;
    int approach = pong->ball.speed == 0 ? 0 : pong->ball.direction.x > 0 ? 1 : -1;
    if (approach != opponent->approach) {
        opponent->approach = approach;
        opponent->think_seconds = scalar_lerp(SLOWEST_REACTION, QUICKEST_REACTION, skill);
    } else if (opponent->think_seconds > 0) {
        opponent->think_seconds -= step->dt;
        if (opponent->think_seconds <= 0) opponent->goal_y = pick_goal(step, skill);
    }
    double reach = court_paddle_kind(step->level, SIDE)->paddle.speed * step->dt;
    double distance = opponent->goal_y - pong->paddles[SIDE].position.y;
    return (PlayerInput){.y = input_axis(reach > 0 ? distance / reach : 0)};
}
