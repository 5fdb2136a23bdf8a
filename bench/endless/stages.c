/* Makes a stage for each seed, at depths from 1 to 30 in turn, and has the real `check` judge its file. */
#include "endless/parts.h"
#include "pilot/route.h"
#include "support/median.h"
#include "support/stopwatch.h"

#include <unistd.h>

enum { DEEPEST = 30 };

typedef struct {
    double making_seconds;
    double flying_seconds; /* 0 for a boss or a court, which last as long as the player takes */
    bool is_clean;
} Sample;

static bool passes_check(Content *stage, int seed, double *flying_seconds) {
    const char *path = arena_format(&stage->arena, "%s/deltawing-%d-%d.level", P_tmpdir, getpid(), seed);
    if (disk_replace(path, generator_text(stage))) return false;
    FILE *check = popen(arena_format(&stage->arena, "'%s' check '%s' 2>&1", PROGRAM, path),
                        "r"); /* NOLINT(cert-env33-c) */
    bool is_clean = check != NULL;
    for (char line[1024]; check && fgets(line, sizeof line, check);) {
        const char *flown = strstr(line, "can be flown, in ");
        if (flown) *flying_seconds = strtod(flown + strlen("can be flown, in "), NULL);
        if (strstr(line, ": ok; ") || strstr(line, ": ok\n")) continue;
        printf("seed %d: %s", seed, line);
        is_clean = false;
    }
    if (check && pclose(check) != 0) is_clean = false;
    disk_remove(path);
    return is_clean;
}

static void sample_stage(void *samples, int number) {
    Sample *sample = (Sample *)samples + number;
    Stopwatch stopwatch = stopwatch_start();
    Content *stage = make_stage((StageOrder){.seed = (uint64_t)number + 1, .depth = number % DEEPEST + 1});
    sample->making_seconds = stopwatch_seconds(stopwatch);
    sample->is_clean = passes_check(stage, number + 1, &sample->flying_seconds);
    if (stage->level.has_winning_cue) sample->flying_seconds = 0;
    content_free(stage);
}

bool measure_stages(int seeds) {
    Arena arena = {0};
    Sample *samples = ARENA_NEW(&arena, Sample, seeds);
    double *making = ARENA_NEW(&arena, double, seeds);
    double *flying = ARENA_NEW(&arena, double, seeds);
    in_parallel(seeds, sample_stage, samples);
    int clean = 0;
    int flown = 0;
    int in_range = 0;
    for (int i = 0; i < seeds; i++) {
        double seconds = samples[i].flying_seconds;
        making[i] = samples[i].making_seconds;
        clean += samples[i].is_clean;
        in_range += seconds >= SHORTEST_STAGE && seconds <= LONGEST_STAGE;
        if (seconds > 0) flying[flown++] = seconds;
    }
    double typical_making = median_of(making, seeds);
    double typical_flying = median_of(flying, int_max(flown, 1));
    printf("%d of %d stages, at depths 1 to %d, pass check with no warning\n", clean, seeds, DEEPEST);
    printf("Reading the pieces, planning, loading and proving: median %.0f ms, slowest %.0f ms\n",
           1000 * typical_making, 1000 * making[seeds - 1]);
    printf(
        "Those with no boss or court take %.0f to %.0f s to fly, median %.0f; %d of %d are within %d to %d\n",
        flying[0], flying[int_max(flown - 1, 0)], typical_flying, in_range, flown, SHORTEST_STAGE,
        LONGEST_STAGE);
    arena_free(&arena);
    return clean == seeds;
}
