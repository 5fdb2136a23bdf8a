#include "screens/play/ledger.h"

#include "game/player.h"
#include "game/start.h"

#include <time.h>

Ledger ledger_open(Purpose purpose) {
    return (Ledger){purpose, .speed = 100};
}

void ledger_begin(Ledger *ledger, int64_t score) {
    ledger->opening_score = score;
    ledger->is_level_best = false;
    if (score > 0) return;
    ledger->unranked_by = NULL;
    ledger->speed = 100;
}

static void note_level_best(Ledger *ledger, Profile *profile, const World *world, const char *level) {
    LevelBest best = {.difficulty = world->options.difficulty,
                      .points = world->tally.score - ledger->opening_score};
    snprintf(best.level, sizeof best.level, "%s", level);
    ledger->is_level_best = !ledger->unranked_by && ledger->speed == 100 &&
                            best.points > scores_best(&profile->scores, best.level, best.difficulty);
    if (!ledger->is_level_best) return;
    scores_add_best(&profile->scores, &best);
    profile_save_scores(profile);
}

static void note_final_score(Ledger *ledger, const World *world, int index) {
    if (ledger->unranked_by || world->tally.score <= ledger->best.points) return;
    ledger->best = (Score){.difficulty = world->options.difficulty,
                           .points = world->tally.score,
                           .stage = index + 1,
                           .is_finished = world->outcome == OUTCOME_WON,
                           .speed = ledger->speed,
                           .when = time(NULL)};
}

static Progress fresh_at(const char *level, const World *world) {
    Progress progress = {.difficulty = world->options.difficulty, .is_ranked = true, .speed = 100};
    snprintf(progress.level, sizeof progress.level, "%s", level);
    return progress;
}

static Progress carried_to(const char *level, const Ledger *ledger, const Run *run) {
    const Loadout *loadout = &run->world->players[0].loadout;
    const Kind *kinds = run->level->kinds;
    Progress progress = fresh_at(level, run->world);
    progress.score = run->world->tally.score;
    progress.lives = int_max(loadout->lives, 1);
    progress.bombs = loadout->bombs;
    progress.power = loadout->power;
    progress.shield = loadout->shield;
    if (loadout->weapon != NONE && loadout->weapon != kinds[run->level->ship].ship.weapon)
        snprintf(progress.weapon, sizeof progress.weapon, "%s", kinds[loadout->weapon].name);
    progress.is_ranked = !ledger->unranked_by;
    progress.speed = ledger->speed;
    return progress;
}

void ledger_settle(Ledger *ledger, Profile *profile, const Run *run, const Mod *mod, int index) {
    const World *world = run->world;
    bool is_won = world->outcome == OUTCOME_WON;
    ledger->is_level_best = false; /* a win may have been rewound */
    if (is_won && ledger->purpose >= PURPOSE_PRACTICE)
        note_level_best(ledger, profile, world, mod->levels[index]);
    if (ledger->purpose != PURPOSE_CAMPAIGN || (!is_won && level_is_match(run->level))) return;

    bool goes_on = is_won && index + 1 < mod->level_count;
    if (!goes_on) note_final_score(ledger, world, index);
    /* A new game leaves the saved one alone until it has got past the first level. */
    if (!is_won && index == 0) return;
    Progress progress = goes_on ? carried_to(mod->levels[index + 1], ledger, run)
                                : fresh_at(is_won ? "" : mod->levels[index], world);
    profile_advance(profile, &progress);
}

int ledger_saved_level(const Progress *progress, const Mod *campaign) {
    for (int i = 0; i < campaign->level_count; i++)
        if (strcmp(campaign->levels[i], progress->level) == 0) return i;
    return NONE;
}

StartState ledger_resume(Ledger *ledger, const Progress *progress, const Level *level, int index,
                         int level_count) {
    StartState start = start_at_beginning(level);
    ledger->unranked_by = progress->is_ranked ? NULL : "help on an earlier stage";
    ledger->speed = progress->speed;
    if (progress->lives == 0) return ledger_outfit(start, level, index, level_count);
    int weapon = level_find(level, ROLE_BIT(ROLE_WEAPON), progress->weapon);
    if (weapon != NONE) start.loadouts[0].weapon = weapon;
    start.tally.score = progress->score;
    start.loadouts[0].lives = progress->lives;
    start.loadouts[0].bombs = progress->bombs;
    start.loadouts[0].power = int_min(progress->power, POWER_LIMIT);
    start.loadouts[0].shield = progress->shield;
    return start;
}

StartState ledger_outfit(StartState start, const Level *level, int index, int level_count) {
    int top = ship_top_power(level, start.loadouts[0].weapon);
    start.loadouts[0].power = int_min((index * top + level_count - 1) / level_count, top);
    return start;
}

void ledger_enter(Profile *profile, Score *score) {
    const char *latest = scores_latest_name(&profile->scores);
    if (!*score->name) snprintf(score->name, sizeof score->name, "%s", *latest ? latest : "Pilot");
    if (scores_rank(&profile->scores, score) == TABLE_LENGTH) return;
    scores_add(&profile->scores, score);
    profile_save_scores(profile);
}
