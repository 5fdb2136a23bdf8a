#include "game/opponent.h"

#include "game/actor.h"
#include "game/forecast.h"
#include "game/paddle.h"
#include "game/player.h"

#define SLOWEST_REACTION 0.55
#define QUICKEST_REACTION 0.1
#define WIDEST_MISJUDGEMENT 0.17 /* seconds of the ball's flight */
#define NARROWEST_MISJUDGEMENT 0.02

enum { FIRING_LINE = 36 };

typedef struct {
    double skill;  /* from 0 to 1 */
    double home_y; /* where it waits */
} Stance;

static Stance stance_of(const Step *step, const Paddle *paddle) {
    const Actor *carrier = actor_find(step->world, paddle->carrier);
    double cued = step->world->match.cued_skill;
    double skill = carrier    ? step_kind(step, carrier->kind)->enemy.skill
                   : cued > 0 ? cued
                              : step->level->pong.skill;
    return (Stance){scalar_clamp(skill + step_difficulty(step).skill, 0, 100) / 100,
                    carrier ? paddle_home(step->level, carrier, carrier->position).y : VIEW_HEIGHT / 2.0};
}

static double pick_goal(const Step *step, const Paddle *paddle, const Ball *ball, Stance stance) {
    double y;
    if (!forecast_arrival(step->world, step->level, ball, paddle, &y))
        return paddle->opponent.approach > 0 ? ball->position.y : stance.home_y;
    double error = ball->speed * scalar_lerp(WIDEST_MISJUDGEMENT, NARROWEST_MISJUDGEMENT, stance.skill);
    return y + random_between(&step->world->random, -error, error);
}

static void think(const Step *step, Paddle *paddle) {
    Opponent *opponent = &paddle->opponent;
    Stance stance = stance_of(step, paddle);
    int urgent = forecast_most_urgent(step->world, paddle);
    const Ball *ball = &step->world->balls[urgent];
    int approach = step->world->ball_count == 0 || ball->speed == 0 ? 0 : ball->direction.x > 0 ? 1 : -1;
    /* An enemy moves about, and its paddle keeps with it until it has a ball to go for. */
    bool has_goal = approach > 0 && approach == opponent->approach && opponent->think_seconds <= 0;
    if (paddle->carrier != NO_ACTOR && !has_goal) opponent->goal_y = stance.home_y;
    if (approach != opponent->approach || urgent != opponent->watched) {
        opponent->approach = approach;
        opponent->watched = urgent;
        opponent->think_seconds = scalar_lerp(SLOWEST_REACTION, QUICKEST_REACTION, stance.skill);
    } else if (opponent->think_seconds > 0) {
        opponent->think_seconds -= step->dt;
        if (opponent->think_seconds > 0) return;
        opponent->goal_y =
            step->world->ball_count > 0 ? pick_goal(step, paddle, ball, stance) : stance.home_y;
        if (approach > 0 && step->level->pong.glance_seconds > 0)
            opponent->think_seconds = step->level->pong.glance_seconds;
    }
}

PlayerInput opponent_play(const Step *step, Paddle *paddle) {
    think(step, paddle);
    double y = paddle->position.y;
    double reach = paddle_speed(step->world, step->level, paddle) * step->dt;
    double target_y = player_targeted(step->world, paddle->position)->position.y;
    bool is_in_play =
        paddle->opponent.approach != 0 && box_contains(world_view(step->world), paddle->position);
    bool has_shot = is_in_play && fabs(target_y - y) < FIRING_LINE;
    return (PlayerInput){.y = input_axis(reach > 0 ? (paddle->opponent.goal_y - y) / reach : 0),
                         .buttons = has_shot ? BUTTON_FIRE : 0};
}
