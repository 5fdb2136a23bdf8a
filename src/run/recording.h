/* All that is needed to play a run again: how it began, and each step's input and length. Regular hashes show
 * whether a second playing has stayed the same, and from where it has not. */
#ifndef RUN_RECORDING_H
#define RUN_RECORDING_H

#include "game/world.h"

enum { STEPS_PER_HASH = 120 };

/* Steps in a row that are all alike. */
typedef struct {
    Input input;
    double dt;
    int count;
} StepRun;

typedef struct {
    Arena arena;
    WorldOptions options;
    Where where;
    StepRun *runs;
    uint64_t *hashes; /* after every STEPS_PER_HASH steps */
    int run_count, hash_count;
    int64_t steps;
    bool is_full; /* it has reached its limit of memory, and holds only the run's beginning */
} Recording;

/* Forgets what was recorded before. */
void recording_begin(Recording *recording, WorldOptions options, Where where);

/* Call after the step. */
void recording_add(Recording *recording, Input input, double dt, const World *world);

/* Plays it all into `world`. Gives the number of the first step whose hash differs, or 0 if none does. */
int64_t recording_play(const Recording *recording, World *world, const Level *level);

void recording_free(Recording *recording);

#endif
