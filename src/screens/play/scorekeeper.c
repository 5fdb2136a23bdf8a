#include "screens/play/scorekeeper.h"

#include "screens/play/grading.h"
#include "screens/play/saved_game.h"

#include <time.h>

Scorekeeper scorekeeper_open(Purpose purpose, Team team) {
    return (Scorekeeper){purpose, team, .speed = 100};
}

void scorekeeper_resume(Scorekeeper *keeper, const Progress *progress) {
    keeper->unranked_by = progress->is_ranked ? NULL : "help on an earlier stage";
    keeper->speed = progress->speed;
}

void scorekeeper_begin_level(Scorekeeper *keeper, int64_t score) {
    keeper->opening_score = score;
    keeper->is_level_best = false;
    if (score > 0 || keeper->purpose >= PURPOSE_ENDLESS) return;
    keeper->unranked_by = NULL;
    keeper->speed = 100;
}

bool scorekeeper_has_forfeited(const Scorekeeper *keeper) {
    return keeper->purpose >= PURPOSE_PRACTICE && keeper->unranked_by;
}

bool scorekeeper_is_ranked(const Scorekeeper *keeper) {
    return !keeper->unranked_by && keeper->speed >= 100;
}

bool scorekeeper_counts_level(const Scorekeeper *keeper, const World *world) {
    return (keeper->purpose == PURPOSE_PRACTICE || keeper->purpose == PURPOSE_CAMPAIGN) &&
           world->outcome == OUTCOME_WON && scorekeeper_is_ranked(keeper);
}

static void note_level_best(Scorekeeper *keeper, Profile *profile, const Run *run, const char *level) {
    Scores *scores = &profile->scores[keeper->team];
    Grading grading = grading_of(run->world, run->level);
    LevelBest best = {.difficulty = run->world->options.difficulty,
                      .points = run->world->tally.score - keeper->opening_score,
                      .grade = (int)grading.grade};
    snprintf(best.level, sizeof best.level, "%s", level);
    for (int medal = 0; medal < MEDAL_COUNT; medal++)
        best.medals[medal] = grading.medals[medal];
    keeper->is_level_best = best.points > scores_best(scores, best.level, best.difficulty).points;
    scores_add_best(scores, &best);
    profile_save_scores(profile, keeper->team);
}

static void note_final_score(Scorekeeper *keeper, const World *world, int index) {
    if (keeper->unranked_by || world->tally.score <= keeper->best.points) return;
    keeper->best = (Score){.difficulty = world->options.difficulty,
                           .points = world->tally.score,
                           .stage = index + 1,
                           .is_finished = world->outcome == OUTCOME_WON,
                           .speed = keeper->speed,
                           .when = time(NULL)};
}

void scorekeeper_note_reach(const Scorekeeper *keeper, Profile *profile, Reach reach, const Mod *mod,
                            int index) {
    if (keeper->purpose < PURPOSE_DRILL || keeper->purpose > PURPOSE_CAMPAIGN) return;
    snprintf(reach.level, sizeof reach.level, "%s", mod->levels[index]);
    profile_reach(profile, &reach);
}

Progress scorekeeper_carried(const Scorekeeper *keeper, const Run *run, const char *next_level) {
    Progress progress = saved_game_carrying(next_level, run->world, run->level);
    progress.is_ranked = !keeper->unranked_by;
    progress.speed = keeper->speed;
    return progress;
}

void scorekeeper_end_level(Scorekeeper *keeper, Profile *profile, const Run *run, const Mod *mod, int index) {
    const World *world = run->world;
    bool is_won = world->outcome == OUTCOME_WON;
    keeper->is_level_best = false; /* a win may have been rewound */
    if (scorekeeper_counts_level(keeper, world)) note_level_best(keeper, profile, run, mod->levels[index]);
    if (keeper->purpose != PURPOSE_CAMPAIGN || (!is_won && !level_has_lives(run->level))) return;

    bool goes_on = is_won && index + 1 < mod->level_count;
    if (!goes_on) note_final_score(keeper, world, index);
    /* A new game leaves the saved one alone until it has got past the first level. */
    if (!is_won && index == 0) return;
    Progress progress = goes_on ? scorekeeper_carried(keeper, run, mod->levels[index + 1])
                                : saved_game_fresh(is_won ? "" : mod->levels[index], world, run->level);
    profile_advance(profile, keeper->team, &progress);
}
