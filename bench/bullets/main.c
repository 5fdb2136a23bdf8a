/* Times each library on the same scenes, and counts its answers against those of trying every pair. The
 * libraries take turns, and each one's best round counts, so a noisy moment favours none of them. */
#include "base/scalar.h"
#include "bullets/scene.h"
#include "support/stopwatch.h"

#include <stdio.h>
#include <stdlib.h>

enum { BULLETS_PER_ROUND = 200000, ROUNDS = 15 };

typedef struct {
    const Contender *contender;
    void *state;
    int *answers;
    double best_seconds;
} Entry;

static Entry entry_create(Arena *arena, const Contender *contender, const Scene *scene) {
    return (Entry){contender, contender->create(scene->forms, scene->target_count),
                   ARENA_NEW(arena, int, BULLETS_PER_ROUND), HUGE_VAL};
}

static void run_round(Entry *entry, const Scene *scene) {
    Stopwatch stopwatch = stopwatch_start();
    int *answers = entry->answers;
    for (int i = 0; i < scene->step_count; i++) {
        entry->contender->run(entry->state, &scene->steps[i], answers);
        answers += scene->steps[i].bullet_count;
    }
    entry->best_seconds = scalar_min(entry->best_seconds, stopwatch_seconds(stopwatch));
}

/* Prints a row of the table, and returns whether every answer was right. */
static bool report(const Entry *entry, const Entry *ours, const Entry *truth) {
    int hits = 0, missed = 0, wrong = 0;
    for (int i = 0; i < BULLETS_PER_ROUND; i++) {
        hits += truth->answers[i] != NO_TARGET;
        if (entry->answers[i] == truth->answers[i]) continue;
        missed += entry->answers[i] == NO_TARGET;
        wrong += entry->answers[i] != NO_TARGET;
    }
    printf("  %-38s %11.1f %7.1fx %8d %8d %8d\n", entry->contender->name,
           entry->best_seconds * 1e9 / BULLETS_PER_ROUND, entry->best_seconds / ours->best_seconds, hits,
           missed, wrong);
    return missed == 0 && wrong == 0;
}

/* Returns whether all of our answers were right. */
static bool race(int bullets_per_step, int target_count) {
    Arena arena = {0};
    Scene scene = scene_create(&arena, target_count, bullets_per_step, BULLETS_PER_ROUND / bullets_per_step);
    Entry truth = entry_create(&arena, &BRUTE_FORCE, &scene);
    Entry entries[] = {entry_create(&arena, &DELTAWING, &scene), entry_create(&arena, &BOX2D, &scene),
                       entry_create(&arena, &CHIPMUNK_HASH, &scene),
                       entry_create(&arena, &CHIPMUNK_SPACE, &scene)};
    run_round(&truth, &scene);
    for (int round = 0; round < ROUNDS; round++) {
        for (int i = 0; i < COUNT_OF(entries); i++)
            run_round(&entries[i], &scene);
    }

    printf("\n%d bullets among %d targets\n", bullets_per_step, target_count);
    printf("  %-38s %11s %8s %8s %8s %8s\n", "", "ns a bullet", "ratio", "of hits", "missed", "wrong");
    bool right = report(&entries[0], &entries[0], &truth);
    for (int i = 1; i < COUNT_OF(entries); i++)
        report(&entries[i], &entries[0], &truth);

    for (int i = 0; i < COUNT_OF(entries); i++)
        entries[i].contender->destroy(entries[i].state);
    truth.contender->destroy(truth.state);
    arena_free(&arena);
    return right;
}

int main(void) {
    static const struct {
        int bullets, targets;
    } RACES[] = {{1000, 200}, {10000, 200}, {100000, 200}, {10000, 1000}};

    bool right = true;
    for (int i = 0; i < COUNT_OF(RACES); i++)
        right &= race(RACES[i].bullets, RACES[i].targets);
    puts("\nDebian builds Chipmunk with its debug checks on, which flatters the ratios against it.");
    return right ? EXIT_SUCCESS : EXIT_FAILURE;
}
