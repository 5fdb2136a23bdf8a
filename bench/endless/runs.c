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
    double stage_seconds[DEEPEST];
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
        flight.seconds = world->tally.time;
    }
    flight.score = world->tally.score;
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

/* Each is set against the same seeds with none, and the error is the standard one of that difference. */
static bool print_worth(const Trials *trials, int upgrade, int seeds) {
    double plain = 0;
    double gain = 0;
    double squares = 0;
    double scores[2] = {0};
    bool all_end = true;
    for (const Flight *row = trials->flights; row < trials->flights + (ptrdiff_t)seeds * trials->count;
         row += trials->count) {
        double more = row[upgrade].seconds - row->seconds;
        plain += row->seconds / seeds;
        gain += more / seeds;
        squares += more * more / seeds;
        scores[0] += (double)row->score;
        scores[1] += (double)row[upgrade].score;
        all_end &= row[upgrade].has_ended;
    }
    printf("%-18s %8.1f %+7.0f%% %6.0f%% %+7.0f%%%s\n", trials->names[upgrade], (plain + gain) / 60,
           100 * gain / plain, 100 * sqrt((squares - gain * gain) / seeds) / plain,
           100 * (scores[1] / scores[0] - 1), all_end ? "" : "  a run has not ended");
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
    printf("Runs with one upgrade from the start, and no other: means of %d seeds\n%-18s %8s %8s %7s %8s\n",
           seeds, "", "Minutes", "Longer", "Error", "Score");
    bool all_end = true;
    for (int i = 0; i < trials.count; i++)
        all_end &= print_worth(&trials, i, seeds);
    content_free(first);
    return all_end;
}
