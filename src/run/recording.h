/* All that is needed to play a run again: how it began, and each step's input and length. Regular hashes show
 * whether a second playing has stayed the same, and from where it has not. Steps count from 1, and the World
 * "at step n" is the one after n steps. */
#ifndef RUN_RECORDING_H
#define RUN_RECORDING_H

#include "game/world_hash.h"
#include "game/world_step.h"
#include "run/snapshots.h"

enum { STEPS_PER_HASH = 120, RECORDED_STEPS_LIMIT = 12000000 };

/* Steps in a row that are all alike. */
typedef struct {
    Input input;
    double dt;
    int count;
    int steps_before;
    double seconds_before;
} StepSpan;

typedef struct {
    Arena arena;
    WorldOptions options;
    StartState start;
    StepSpan *spans;
    uint64_t *hashes; /* at every STEPS_PER_HASH steps */
    int span_count, hash_count;
    int steps;
    bool is_full; /* it has reached its limit, and holds only the run's beginning */
    Snapshots snapshots;
} Recording;

/* Forgets what was recorded before. */
void recording_begin(Recording *recording, WorldOptions options, StartState start);
void recording_free(Recording *recording);

/* Call after the step. */
void recording_add(Recording *recording, Input input, double dt, const World *world);

/* The steps alone, for a reader that has the hashes from elsewhere. */
void recording_add_steps(Recording *recording, Input input, double dt, int count);

/* The span that this step is in. */
const StepSpan *recording_span(const Recording *recording, int step);

/* The time at a step, from the recording's start; and the first step that ends at or after a time. */
double recording_seconds(const Recording *recording, int step);
int recording_step_at(const Recording *recording, double seconds);

/* Takes a World from one step to any other, by way of a snapshot if that is nearer. `from` is NONE for a
 * World that is at no step. Only the steps of a plain move forwards add to `events`, which may be NULL. */
void recording_seek(Recording *recording, World *world, const Level *level, int from, int to, Events *events);

/* Forgets all that follows this step. */
void recording_cut(Recording *recording, int step);

/* Plays it from the start into `world`, and stops at the first step whose hash differs. Gives that step, or
 * 0. */
int recording_verify(Recording *recording, World *world, const Level *level);

#endif
