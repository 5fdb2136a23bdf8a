#include "game/outcome.h"

#include "game/actor.h"
#include "game/checkpoints.h"
#include "game/match.h"
#include "game/pending.h"
#include "game/placements.h"
#include "game/player.h"
#include "game/score.h"

static void end_level(const Step *step, Outcome outcome) {
    World *world = step->world;
    if (world->options.editing) return;
    world->outcome = outcome;
    world->earnings.to_repeat = 0;
    score_event(step, EARNED_BY_WINNING,
                (Event){.kind = outcome == OUTCOME_WON ? EVENT_LEVEL_WON : EVENT_LEVEL_LOST,
                        .score = score_bonus(world, step->level)});
}

/* True while everyone is down. */
static bool judge_wrecks(const Step *step) {
    World *world = step->world;
    bool any_up = false;
    bool any_burning = false;
    bool any_lives = false;
    for (Player *player = world->players; player < world->players + world->player_count; player++) {
        if (player->wreck_seconds > 0) player->wreck_seconds -= step->dt;
        if (player_is_down(player) && player->wreck_seconds <= 0 && player->loadout.lives > 0 &&
            players_flying(world) > 0)
            checkpoint_rejoin(step, player_index(world, player));
        any_up |= !player_is_down(player);
        any_burning |= player->wreck_seconds > 0;
        any_lives |= player->loadout.lives > 0;
    }
    if (any_up || any_burning) return !any_up;
    if (any_lives)
        checkpoint_go_back(step);
    else
        end_level(step, OUTCOME_LOST);
    return true;
}

/* A level that scrolls is won at its end, once no boss is in the way. An arena is won when its enemies are
 * gone, and a court with no opponent when its bricks are too; but not where a cue is to say when. */
static bool is_cleared(const Step *step) {
    World *world = step->world;
    const Level *level = step->level;
    bool any_enemy = false;
    bool any_boss = false;
    for (const Actor *actor = world->actors.items; actor < world->actors.items + world->actors.count;
         actor++) {
        any_enemy |= actor_can_be_beaten(level, actor);
        any_boss |= actor_is_boss(level, actor) && !actor_is_passed_by(actor);
    }
    if (!any_boss) world->boss_x = INFINITY;
    if (world->scroll_speed > 0) return world->view.x >= level_size(level).x && !any_boss;
    if (level->has_winning_cue || level->pong.opponent != NONE || any_enemy || pending_has_foes(world, level))
        return false;
    return level_is_match(level) && level->brick_count > 0 ? !world->has_bricks : world->had_enemies;
}

void judge_outcome(const Step *step) {
    if (step->world->cued_outcome != OUTCOME_RUNNING) end_level(step, step->world->cued_outcome);
    if (step->world->outcome != OUTCOME_RUNNING || judge_wrecks(step)) return;
    if (match_is_won_by(step, SIDE_RIGHT))
        end_level(step, OUTCOME_LOST);
    else if (is_cleared(step) || match_is_won_by(step, SIDE_LEFT))
        end_level(step, OUTCOME_WON);
    if (step_quirks(step)->releases_after_points && step->level->pong.points > 0) release_placements(step);
}
