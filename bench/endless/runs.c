/* Whole runs by the autopilot, 250 ms late: taking the first upgrade that it is offered, as `sim` does; and
 * with one upgrade alone, to see what that is worth. */
#include "endless/offer.h"
#include "endless/parts.h"
#include "game/world_step.h"
#include "pilot/autopilot.h"
#include "support/median.h"
#include "timing/stepper.h"

#define REACTION_SECONDS 0.25

enum { STALL_SECONDS = 600, DEEPEST = 100, MOST_UPGRADES = 64 };

typedef struct {
    double seconds;
    int64_t score;
    int depth;
    int hits[DEEPEST], lives_lost[DEEPEST];
    double stage_seconds[DEEPEST], points[DEEPEST];
    bool has_ended;
} Flight;

/* A seed's stages with no upgrade, so that each need be proved only once. */
typedef struct {
    Arena arena;
    const char *texts[DEEPEST];
} Shelf;

static Content *stage_with(Shelf *shelf, StageOrder order, const char *upgrade) {
    const char **text = &shelf->texts[order.depth - 1];
    if (!*text) {
        Content *plain = make_stage(order);
        *text = arena_format(&shelf->arena, "%s", (const char *)generator_text(plain).data);
        content_free(plain);
    }
    Content *stage = content_create(NULL, PROJECT_FOLDER);
    const char *whole = arena_format(&stage->arena, "%s\n[level]\nupgrades = %s\n", *text, upgrade);
    file_set_provide(&stage->files, "stage.level", (Bytes){(const uint8_t *)whole, strlen(whole)});
    content_read(stage, "stage.level", false);
    return stage;
}

static World *fly(Content *stage, uint64_t seed, StartState start) {
    const Level *level = &stage->level;
    World *world = world_create(&stage->arena, level);
    Autopilot *pilot = autopilot_create(&stage->arena, level);
    autopilot_handicap(pilot, &stage->arena, REACTION_SECONDS);
    world_start(world, level, (WorldOptions){.seed = seed}, start);
    while (world->outcome == OUTCOME_RUNNING && world->tally.time < start.tally.time + STALL_SECONDS)
        world_step(world, level, autopilot_play(pilot, world), 1.0 / STEPS_PER_SECOND, NULL);
    return world;
}

/* With a shelf, it has only that upgrade, which may be "none". */
static Flight fly_run(uint64_t seed, Shelf *shelf, const char *only) {
    Arena arena = {0};
    Flight flight = {0};
    StageOrder order = {.seed = seed};
    Content *last = NULL;
    const World *world = NULL;
    while (order.depth < DEEPEST && (!world || world->outcome == OUTCOME_WON)) {
        Offer offer = last && !shelf ? offer_after(&last->level, seed, order.depth) : (Offer){0};
        if (offer.count > 0)
            *ARENA_APPEND(&arena, order.upgrades.names, order.upgrades.count) =
                arena_format(&arena, "%s", last->level.kinds[offer.kinds[0]].name);
        order.depth++;
        Content *stage = shelf ? stage_with(shelf, order, only) : make_stage(order);
        StartState start = start_at_beginning(&stage->level);
        if (last) start = start_carrying(start, &stage->level, world, &last->level);
        start.tally.time = flight.seconds;
        world = fly(stage, seed, start);
        content_free(last);
        last = stage;
        flight.hits[order.depth - 1] = world->tally.hits;
        flight.lives_lost[order.depth - 1] = start.loadouts[0].lives - world->players[0].loadout.lives;
        flight.stage_seconds[order.depth - 1] = world->tally.time - flight.seconds;
        flight.points[order.depth - 1] = (double)(world->tally.score - flight.score);
        flight.seconds = world->tally.time;
        flight.score = world->tally.score;
    }
    flight.depth = order.depth;
    flight.has_ended = world->outcome == OUTCOME_LOST;
    content_free(last);
    arena_free(&arena);
    return flight;
}

static void fly_seed(void *flights, int number) {
    ((Flight *)flights)[number] = fly_run((uint64_t)number + 1, NULL, NULL);
}

static void print_depths(const Flight *flights, int seeds) {
    printf("%5s %8s %6s %11s %8s\n", "Stage", "Reached", "Hits", "Lives lost", "Seconds");
    for (int depth = 0; depth < DEEPEST; depth++) {
        double reached = 0;
        double hits = 0;
        double lives = 0;
        double seconds = 0;
        for (const Flight *flight = flights; flight < flights + seeds; flight++) {
            reached += flight->depth > depth;
            hits += flight->hits[depth];
            lives += flight->lives_lost[depth];
            seconds += flight->stage_seconds[depth];
        }
        if (reached > 0)
            printf("%5d %8.0f %6.1f %11.2f %8.0f\n", depth + 1, reached, hits / reached, lives / reached,
                   seconds / reached);
    }
}

bool measure_runs(int seeds) {
    Arena arena = {0};
    Flight *flights = ARENA_NEW(&arena, Flight, seeds);
    double *minutes = ARENA_NEW(&arena, double, seeds);
    in_parallel(seeds, fly_seed, flights);
    int ended = 0;
    int past_first = 0;
    for (int i = 0; i < seeds; i++) {
        minutes[i] = flights[i].seconds / 60;
        ended += flights[i].has_ended;
        past_first += flights[i].depth > 1;
        if (!flights[i].has_ended) printf("seed %d has not ended, at stage %d\n", i + 1, flights[i].depth);
    }
    double typical = median_of(minutes, seeds);
    printf("%d runs last %.1f to %.1f minutes, median %.1f; %d survive the first stage, and %d end\n", seeds,
           minutes[0], minutes[seeds - 1], typical, past_first, ended);
    print_depths(flights, seeds);
    arena_free(&arena);
    return ended == seeds;
}

typedef struct {
    const char *names[MOST_UPGRADES]; /* the first is "none" */
    int count;
    Flight *flights; /* for each seed, one for each of those */
} Trials;

static void try_upgrades(void *context, int number) {
    const Trials *trials = context;
    Shelf shelf = {0};
    for (int i = 0; i < trials->count; i++)
        trials->flights[number * trials->count + i] = fly_run((uint64_t)number + 1, &shelf, trials->names[i]);
    arena_free(&shelf.arena);
}

/* A measure with an upgrade and without, summed over the seeds. */
typedef struct {
    double plain, gain, squared_gain;
} Comparison;

static void compare(Comparison *comparison, double plain, double upgraded) {
    comparison->plain += plain;
    comparison->gain += upgraded - plain;
    comparison->squared_gain += (upgraded - plain) * (upgraded - plain);
}

/* With the standard error of the paired differences. */
static void print_comparison(Comparison sums, int seeds) {
    printf(" %+6.0f%% ± %2.0f", 100 * sums.gain / sums.plain,
           100 * sqrt(sums.squared_gain - sums.gain * sums.gain / seeds) / sums.plain);
}

static bool print_worth(const Trials *trials, int upgrade, int seeds) {
    Comparison seconds = {0};
    Comparison hits = {0};
    Comparison points = {0};
    bool all_end = true;
    for (int seed = 0; seed < seeds; seed++) {
        const Flight *pair[2] = {&trials->flights[(ptrdiff_t)seed * trials->count]};
        pair[1] = pair[0] + upgrade;
        double hit_sums[2] = {0};
        double point_sums[2] = {0};
        for (int side = 0; side < 2; side++) {
            for (int stage = 0; stage < int_min(pair[0]->depth, pair[1]->depth) - 1; stage++) {
                hit_sums[side] += pair[side]->hits[stage];
                point_sums[side] += pair[side]->points[stage];
            }
        }
        compare(&seconds, pair[0]->seconds, pair[1]->seconds);
        compare(&hits, hit_sums[0], hit_sums[1]);
        compare(&points, point_sums[0], point_sums[1]);
        all_end &= pair[1]->has_ended;
    }
    printf("%-16s %7.1f", trials->names[upgrade], (seconds.plain + seconds.gain) / seeds / 60);
    print_comparison(seconds, seeds);
    print_comparison(hits, seeds);
    print_comparison(points, seeds);
    puts(all_end ? "" : "  a run has not ended");
    return all_end;
}

bool measure_upgrades(int seeds) {
    Content *first = make_stage((StageOrder){.depth = 1});
    Trials trials = {{"none"}, .count = 1};
    for (int i = 0; i < first->level.kind_count && trials.count < MOST_UPGRADES; i++)
        if (first->level.kinds[i].role == ROLE_UPGRADE && first->level.kinds[i].upgrade.most > 0)
            trials.names[trials.count++] = first->level.kinds[i].name;
    trials.flights = ARENA_NEW(&first->arena, Flight, seeds * trials.count);
    in_parallel(seeds, try_upgrades, &trials);
    printf("Runs with one upgrade from the start and no other, against the same %d seeds with none.\n"
           "Hits and points are of the stages that both runs won.\n%-16s %7s %12s %12s %12s\n",
           seeds, "", "Minutes", "Longer", "Hits", "Points");
    bool all_end = true;
    for (int i = 0; i < trials.count; i++)
        all_end &= print_worth(&trials, i, seeds);
    content_free(first);
    return all_end;
}
