#include "fairness/tables.h"

#include "game/snapshot.h"

#include <stdio.h>

void print_results(const char *name, const Results *results) {
    printf("  %-22s won %2d of %-2d %4.0f s (boss %3.0f) %5.1f hits %4.1f lives %4.1f points lost %4.0f "
           "returns %7.0f points%s\n",
           name, results->wins, results->trials, per_trial(results, results->seconds), boss_seconds(results),
           per_trial(results, results->hits), per_trial(results, results->lives_lost),
           per_trial(results, results->points_lost), per_trial(results, results->returns),
           per_trial(results, results->score), results->stalls > 0 ? "  STALLED" : "");
}

/* The fewest shots that were in view, or fewer were, for this share of the time with a boss. */
static int boss_shots_at(const Results *results, double share) {
    int shots = 0;
    for (int steps = results->boss_steps_by_shots[0]; steps < share * results->boss_steps;)
        steps += results->boss_steps_by_shots[++shots];
    return shots;
}

static void print_lulls(const char *name, Lulls lulls) {
    if (lulls.steps > 0)
        printf("  %-22s no shot in view %2.0f%%, nor any enemy %.1f%%\n", name,
               100 * lulls.shotless / lulls.steps, 100 * lulls.empty / lulls.steps);
}

void print_liveliness(Venue venue, int seeds) {
    Results results = trial_repeat(venue, (WorldOptions){0}, (Bot){0}, seeds);
    print_results("autopilot", &results);
    if (level_is_match(venue.level)) return;
    print_lulls("while scrolling", results.scrolling);
    print_lulls("with stops", results.without_boss);
    if (results.boss_steps > 0)
        printf("  %-22s a median of %d shots in view, and at most %d\n", "boss", boss_shots_at(&results, 0.5),
               boss_shots_at(&results, 1));
}

void print_guard(Venue venue, int seeds) {
    if (level_is_match(venue.level)) return;
    Results with = trial_repeat(venue, (WorldOptions){0}, (Bot){0}, seeds);
    Results without = trial_repeat(venue, (WorldOptions){0}, (Bot){.never_guards = true}, seeds);
    print_results("without the guard", &without);
    printf("  %-22s %.1f times the score, a longest rally of %.0f, and %.0f%% destroyed\n", "with it",
           with.score / without.score, per_trial(&with, with.longest_rallies),
           100 * with.destroyed / scalar_max(with.met, 1));
}

static void print_hits(const Results *results) {
    if (results->hits == 0) return;
    printf("    hits by column:");
    for (int i = 0; i < MOST_STRETCHES; i++)
        if (per_trial(results, results->hits_by_stretch[i]) >= 0.2)
            printf(" %d: %.1f,", i * STRETCH_COLUMNS, per_trial(results, results->hits_by_stretch[i]));
    printf(" boss: %.1f\n", per_trial(results, results->boss_hits));
}

void print_late_pilot(Venue venue, int seeds) {
    for (int difficulty = DIFFICULTY_EASY; difficulty <= DIFFICULTY_HARD; difficulty++) {
        Results results = trial_repeat(venue, (WorldOptions){.difficulty = (Difficulty)difficulty},
                                       (Bot){.reaction_seconds = LATE_SECONDS}, seeds);
        char name[32];
        snprintf(name, sizeof name, "late pilot, %s", difficulty_name((Difficulty)difficulty));
        print_results(name, &results);
        if (difficulty == DIFFICULTY_NORMAL) print_hits(&results);
    }
}

void print_coop(Venue venue, int seeds) {
    Results results =
        trial_repeat(venue, (WorldOptions){.is_coop = true}, (Bot){.reaction_seconds = LATE_SECONDS}, seeds);
    print_results("two late pilots", &results);
}

/* Each weapon takes on the boss from the same moment. */
void print_weapons(Venue venue, int seeds) {
    static const char *const weapons[] = {"pulse", "spread", "beam", "homing", "bombs"};
    Arena arena = {0};
    Results *results = ARENA_NEW(&arena, Results, COUNT_OF(weapons));
    for (int seed = 1; seed <= seeds && trial_reach_boss(venue, (uint64_t)seed, 0); seed++) {
        uint8_t *snapshot = ARENA_NEW(&arena, uint8_t, snapshot_size(venue.world));
        snapshot_save(venue.world, snapshot);
        for (int i = 0; i < COUNT_OF(weapons); i++) {
            snapshot_restore(venue.world, venue.level, snapshot);
            trial_fight_boss(&results[i], venue, (Bot){.weapon = weapons[i]});
        }
    }
    for (int i = 0; i < COUNT_OF(weapons) && results[i].trials > 0; i++)
        printf("  boss with %-12s won %2d of %-2d %4.0f s\n", weapons[i], results[i].wins, results[i].trials,
               boss_seconds(&results[i]));
    arena_free(&arena);
}
