/* The endless run: whether its stages are sound and quickly made, how long the autopilot lasts in it, and
 * what each upgrade is worth. `bench_endless PART SEEDS` runs one part. */
#include "endless/parts.h"

#include <SDL.h>

typedef struct {
    SDL_atomic_t next;
    int count;
    void (*job)(void *context, int number);
    void *context;
} Jobs;

static int work(void *shared) {
    Jobs *jobs = shared;
    for (int number; (number = SDL_AtomicAdd(&jobs->next, 1)) < jobs->count;)
        jobs->job(jobs->context, number);
    return 0;
}

void in_parallel(int count, void (*job)(void *context, int number), void *context) {
    enum { MOST_THREADS = 64, STACK_BYTES = 8 << 20 };
    Jobs jobs = {.count = count, job, context};
    SDL_Thread *threads[MOST_THREADS] = {0};
    for (int i = 1; i < int_min(SDL_GetCPUCount(), MOST_THREADS); i++)
        threads[i] = SDL_CreateThreadWithStackSize(work, "bench", STACK_BYTES, &jobs);
    work(&jobs);
    for (int i = 0; i < MOST_THREADS; i++)
        SDL_WaitThread(threads[i], NULL);
}

Content *make_stage(StageOrder order) {
    Arena arena = {0};
    Diagnostics diagnostics = {.arena = &arena};
    Mod mod;
    Content *stage = mod_open(&mod, mod_series_name(SERIES_ENDLESS), PROJECT_FOLDER, &diagnostics)
                         ? generator_finish(generator_begin(&mod, order))
                         : NULL;
    if (!stage || stage->diagnostics.errors > 0) {
        diagnostics_print(stage ? &stage->diagnostics : &diagnostics, stderr);
        exit(1);
    }
    arena_free(&arena);
    return stage;
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        bool (*measure)(int seeds);
        int seeds;
    } parts[] = {
        {"stages", measure_stages, 1000}, {"runs", measure_runs, 40}, {"upgrades", measure_upgrades, 24}};
    bool is_sound = true;
    for (int i = 0; i < COUNT_OF(parts); i++) {
        if (argc > 1 && strcmp(argv[1], parts[i].name) != 0) continue;
        is_sound &= parts[i].measure(argc > 2 ? int_max(SDL_atoi(argv[2]), 1) : parts[i].seeds);
        putchar('\n');
        fflush(stdout);
    }
    return is_sound ? 0 : 1;
}
