#include "game/score.h"

#include "game/player.h"

#define BONUS_PER_GRAZE 0.2
#define BONUS_PER_CLOSE_KILL 0.3
#define BONUS_PER_RETURN 1.0
#define BONUS_DRAIN 0.06    /* a second */
#define BONUS_TO_SPARE 0.99 /* above the top multiplier, so that it lasts a while */

enum { RETURN_SCORE = 20, RICHEST_RETURN = 5 };

int score_multiplier(const World *world) {
    return 1 + (int)world->multiplier_bonus;
}

int score_bonus(const World *world, const Level *level) {
    bool is_flawless = world->tally.hits == 0 && world->match.points[SIDE_RIGHT] == 0;
    return world->outcome == OUTCOME_WON ? level->bonus * (is_flawless ? 2 : 1) : 0;
}

static bool is_in_next_stretch(const Step *step, Vec2 at) {
    int next = step->world->checkpoints_passed;
    return next < step->level->checkpoint_count &&
           at.x >= step->level->checkpoints[next].x - ROOM_BEHIND_SHIP;
}

void score_event(const Step *step, ScoreSource source, Event event) {
    Earnings *earnings = &step->world->earnings;
    int repeated = earnings->to_repeat < event.score ? (int)earnings->to_repeat : event.score;
    earnings->to_repeat -= repeated;
    earnings->in_stretch += event.score;
    if (is_in_next_stretch(step, event.at)) earnings->in_next_stretch += event.score;
    event.score -= repeated;
    step->world->tally.score += event.score;
    step->world->tally.account.earned[source] += event.score;
    step_report(step, event);
}

void score_begin_stretch(World *world) {
    Earnings *earnings = &world->earnings;
    earnings->in_stretch = earnings->in_next_stretch;
    earnings->in_next_stretch = 0;
}

void score_repeat_stretch(const Step *step) {
    Earnings *earnings = &step->world->earnings;
    if (step_quirks(step)->pays_twice) return;
    earnings->to_repeat += earnings->in_stretch;
    earnings->in_stretch = earnings->in_next_stretch = 0;
    earnings->spent_life = earnings->latest_life;
}

/* True when that takes it to the next whole number. */
static bool raise_multiplier(const Step *step, double gain) {
    World *world = step->world;
    int top = ship_kind(step->level)->top_multiplier;
    int before = score_multiplier(world);
    if (top > 1)
        world->multiplier_bonus = scalar_min(world->multiplier_bonus + gain, top - 1 + BONUS_TO_SPARE);
    return score_multiplier(world) > before;
}

static void reward_risk(const Step *step, double gain, const Player *player) {
    if (raise_multiplier(step, gain))
        step_report(step, (Event){.kind = EVENT_MULTIPLIER_ROSE, .at = player->position});
}

int score_for_kill(const Step *step, const Actor *actor, const Player *player, bool is_by_ball) {
    const Kind *kind = step_kind(step, actor->kind);
    int score = kind->enemy.score * score_multiplier(step->world);
    if (is_by_ball) return 2 * score;
    Box sprite = box_around(actor->position, vec2_scale(kind->look.size, 0.5));
    double range = vec2_length(vec2_sub(box_nearest(sprite, player->position), player->position));
    if (range >= ship_kind(step->level)->close_range || score == 0 ||
        !player_can_be_hurt(step->world, player))
        return score;
    reward_risk(step, BONUS_PER_CLOSE_KILL, player);
    return 2 * score;
}

int score_for_return(const Step *step, const Ball *ball) {
    if (step_quirks(step)->has_flat_rallies) return RETURN_SCORE;
    if (ball->returns > 1) raise_multiplier(step, BONUS_PER_RETURN);
    return RETURN_SCORE * int_min(ball->returns, RICHEST_RETURN) * score_multiplier(step->world);
}

/* By the nearest that the two came during the step, so that a fast shot grazes at any frame rate. */
bool score_graze(const Step *step, const Player *player, Bullet *bullet, double share_flown) {
    const ShipKind *kind = ship_kind(step->level);
    World *world = step->world;
    if (kind->graze == 0 || bullet->has_grazed) return false;
    Vec2 from = vec2_sub(bullet->previous, player->previous);
    Vec2 motion = vec2_sub(vec2_sub(bullet->position, player->position), from);
    double closing = -vec2_dot(from, motion);
    if (closing >= share_flown * vec2_length_squared(motion))
        return false; /* it is still coming, and may yet hit */
    Vec2 nearest = vec2_advance(from, motion, scalar_max(closing, 0) / vec2_length_squared(motion));
    if (!(vec2_length_squared(nearest) < kind->graze * kind->graze) || !player_can_be_hurt(world, player))
        return false;

    bullet->has_grazed = true;
    world->tally.grazes++;
    score_event(step, EARNED_BY_GRAZES,
                (Event){.kind = EVENT_GRAZE,
                        .at = vec2_advance(player->position, nearest, 0.6),
                        .direction = vec2_unit(nearest, vec2(0, 0)),
                        .score = kind->graze_score * score_multiplier(world),
                        .player = player_index(world, player)});
    reward_risk(step, BONUS_PER_GRAZE, player);
    return true;
}

/* It holds for as long as the players keep a ball alive. */
void drain_multiplier(const Step *step) {
    World *world = step->world;
    for (int i = 0; i < world->ball_count; i++)
        if (world->balls[i].returns > 0) return;
    world->multiplier_bonus = scalar_max(world->multiplier_bonus - BONUS_DRAIN * step->dt, 0);
}
