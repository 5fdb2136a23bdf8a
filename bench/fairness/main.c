/* How hard the campaign is for the autopilot, and for a pilot that reacts 250 ms late and aims imperfectly.
 * Given a level or a mod, it looks at that more closely instead: weapon by weapon, and at where the ship was
 * hurt. */
#include "fairness/trial.h"

#include <stdio.h>

enum { SEEDS = 40, CLOSE_SEEDS = 4, CAMPAIGN_SEEDS = 20, MOST_LEVELS = 16, MOST_CONTINUES = 10 };

typedef struct {
    Content *contents[MOST_LEVELS];
    World *worlds[MOST_LEVELS];
    int count;
} Campaign;

static double mean(const Results *results, double sum) {
    return sum / results->trials;
}

static void print_results(const char *name, const Results *results) {
    printf("%-22s won %3d of %-3d  %5.0f s  %5.1f hits  %4.1f lives  %4.1f points lost%s\n", name,
           results->wins, results->trials, mean(results, results->seconds), mean(results, results->hits),
           mean(results, results->lives_lost), mean(results, results->points_lost),
           results->stalls > 0 ? "  STALLED" : "");
}

/* Each level alone: the first as it begins, and the others with the ship's own weapon at its second power. */
static void print_levels(const Campaign *campaign, double reaction_seconds, bool is_coop) {
    for (int i = 0; i < campaign->count; i++) {
        const Level *level = &campaign->contents[i]->level;
        StartState start = start_at_beginning(level);
        start.loadouts[0].power = start.loadouts[1].power = i > 0;
        Results results = {0};
        for (uint64_t seed = 1; seed <= SEEDS; seed++)
            trial_play(&results, campaign->worlds[i], level, (WorldOptions){.seed = seed, .is_coop = is_coop},
                       start, (Bot){.reaction_seconds = reaction_seconds});
        print_results(level->name, &results);
    }
}

static void print_guard(const Level *level, World *world) {
    printf("\n%s, with the guard and without\n", level->name);
    for (int i = 0; i < 4; i++) {
        Bot bot = {i < 2 ? 0 : LATE_SECONDS, .never_guards = i % 2};
        Results results = {0};
        for (uint64_t seed = 1; seed <= SEEDS; seed++)
            trial_play(&results, world, level, (WorldOptions){.seed = seed}, start_at_beginning(level), bot);
        printf("%-10s %-8s won %d of %d  boss %3.0f s  %4.1f hits  %3.0f returns  longest rally %2.0f  %6.0f "
               "points\n",
               i < 2 ? "autopilot" : "late pilot", bot.never_guards ? "without" : "with", results.wins,
               results.trials, mean(&results, results.boss_seconds), mean(&results, results.hits),
               mean(&results, results.returns), mean(&results, results.longest_rallies),
               mean(&results, results.score));
    }
}

/* A continue goes on from the last checkpoint with a new ship, and a lost match is played again for nothing.
 * Gives how many continues it took. */
static int play_campaign(const Campaign *campaign, WorldOptions options, Results *by_level) {
    int continues = 0;
    StartState start = start_at_beginning(&campaign->contents[0]->level);
    for (int i = 0; continues <= MOST_CONTINUES; options.seed += CAMPAIGN_SEEDS) {
        const Level *level = &campaign->contents[i]->level;
        World *world = campaign->worlds[i];
        trial_play(&by_level[i], world, level, options, start, (Bot){.reaction_seconds = LATE_SECONDS});
        if (world->outcome == OUTCOME_WON) {
            if (++i == campaign->count) break;
            const Level *next = &campaign->contents[i]->level;
            start = start_carrying(start_at_beginning(next), next, world, level);
        } else if (!level_is_match(level)) {
            continues++;
            start = start_for_retry(level, world);
        }
    }
    return continues;
}

static void print_campaign(const Campaign *campaign, Difficulty difficulty) {
    Results by_level[MOST_LEVELS] = {0};
    int finished = 0;
    int continues = 0;
    for (uint64_t seed = 1; seed <= CAMPAIGN_SEEDS; seed++) {
        int used = play_campaign(campaign, (WorldOptions){.seed = seed, .difficulty = difficulty}, by_level);
        finished += used <= MOST_CONTINUES;
        continues += used;
    }
    double seconds = 0;
    printf("%-7s lives lost by level:", difficulty_name(difficulty));
    for (int i = 0; i < campaign->count; i++) {
        printf(" %4.1f", (double)by_level[i].lives_lost / CAMPAIGN_SEEDS);
        seconds += by_level[i].seconds;
    }
    printf("; finished %d of %d, with %.1f continues, in %.1f minutes\n", finished, CAMPAIGN_SEEDS,
           (double)continues / CAMPAIGN_SEEDS, seconds / 60 / CAMPAIGN_SEEDS);
}

static void print_closely(const Level *level, World *world, double reaction_seconds) {
    Results all = {0};
    for (int kind = 0; kind < level->kind_count; kind++) {
        const Kind *pickup = &level->kinds[kind];
        if (pickup->role != ROLE_PICKUP || strncmp(pickup->name, "get-", 4) != 0) continue;
        StartState start = start_at_beginning(level);
        start.loadouts[0].weapon = pickup->pickup.weapon;
        start.loadouts[0].power = 1;
        Results results = {0};
        for (int trial = 0; trial < CLOSE_SEEDS; trial++)
            trial_play(&results, world, level, (WorldOptions){.seed = (uint64_t)(all.trials + trial + 1)},
                       start, (Bot){.reaction_seconds = reaction_seconds});
        print_results(pickup->title, &results);
        all.trials += results.trials;
        for (int i = 0; i < MOST_STRETCHES; i++)
            all.hits_by_stretch[i] += results.hits_by_stretch[i];
    }
    for (int i = 0; i < MOST_STRETCHES; i++)
        if (all.hits_by_stretch[i] > 0)
            printf("  columns %d-%d: %.2f hits\n", i * STRETCH_COLUMNS, (i + 1) * STRETCH_COLUMNS - 1,
                   mean(&all, all.hits_by_stretch[i]));
}

static bool load(Campaign *campaign, const char *what, Diagnostics *diagnostics) {
    Mod mod;
    if (!mod_open(&mod, what, PROJECT_FOLDER, diagnostics)) return false;
    for (int i = 0; i < int_min(mod.level_count, MOST_LEVELS); i++) {
        Content *content = campaign->contents[campaign->count++] = content_load(&mod, i);
        if (content->diagnostics.errors > 0) return false;
        campaign->worlds[i] = world_create(&content->arena, &content->level);
    }
    return campaign->count > 0;
}

static void report(const Campaign *campaign, bool closely) {
    for (int late = 0; late <= 1; late++) {
        puts(late ? "\nThe late pilot, on normal" : "The autopilot, on normal");
        if (!closely) print_levels(campaign, late * LATE_SECONDS, false);
        for (int i = 0; closely && i < campaign->count; i++)
            print_closely(&campaign->contents[i]->level, campaign->worlds[i], late * LATE_SECONDS);
    }
    if (closely) return;
    puts("\nTwo late pilots, on normal");
    print_levels(campaign, LATE_SECONDS, true);
    print_guard(&campaign->contents[0]->level, campaign->worlds[0]);
    printf("\nThe late pilot, through the campaign with up to %d continues\n", MOST_CONTINUES);
    for (int difficulty = DIFFICULTY_EASY; difficulty <= DIFFICULTY_HARD; difficulty++)
        print_campaign(campaign, (Difficulty)difficulty);
}

int main(int argc, char **argv) {
    Arena arena = {0};
    Diagnostics diagnostics = {.arena = &arena};
    Campaign campaign = {0};
    bool is_loaded = load(&campaign, argc > 1 ? argv[1] : NULL, &diagnostics);
    if (is_loaded)
        report(&campaign, argc > 1);
    else
        fputs("error: that does not load; 'deltawing check' says why\n", stderr);
    for (int i = 0; i < campaign.count; i++)
        content_free(campaign.contents[i]);
    arena_free(&arena);
    return !is_loaded;
}
