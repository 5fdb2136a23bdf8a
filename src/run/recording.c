#include "run/recording.h"

/* Over an hour of `delta` at 240 fps, where no two steps are alike. */
enum { SPAN_LIMIT = 1000000 };

void recording_begin(Recording *recording, WorldOptions options, StartState start) {
    recording_free(recording);
    *recording = (Recording){.options = options, .start = start};
}

void recording_free(Recording *recording) {
    snapshots_cut(&recording->snapshots, 0);
    arena_free(&recording->arena);
}

static bool same_input(Input a, Input b) {
    for (int i = 0; i < PLAYER_COUNT; i++) {
        PlayerInput one = a.players[i];
        PlayerInput other = b.players[i];
        if (one.x != other.x || one.y != other.y || one.buttons != other.buttons) return false;
    }
    return true;
}

void recording_add_steps(Recording *recording, Input input, double dt, int count) {
    StepSpan *last = recording->span_count > 0 ? &recording->spans[recording->span_count - 1] : NULL;
    if (last && last->dt == dt && same_input(last->input, input)) {
        last->count += count;
    } else {
        StepSpan span = {input, dt, count, recording->steps, recording_seconds(recording, recording->steps)};
        *ARENA_APPEND(&recording->arena, recording->spans, recording->span_count) = span;
    }
    recording->steps += count;
}

void recording_add(Recording *recording, Input input, double dt, const World *world) {
    if (recording->is_full) return;
    recording_add_steps(recording, input, dt, 1);
    snapshots_offer(&recording->snapshots, world, recording->steps);
    if (recording->steps % STEPS_PER_HASH != 0) return;
    *ARENA_APPEND(&recording->arena, recording->hashes, recording->hash_count) = world_hash(world);
    /* Only here, so that a full recording ends on a hash. */
    recording->is_full = recording->span_count >= SPAN_LIMIT || recording->steps >= RECORDED_STEPS_LIMIT;
}

/* The last span that begins before this step and not after this time. */
static const StepSpan *find_span(const Recording *recording, int step, double seconds) {
    int low = 0;
    for (int high = recording->span_count - 1; low < high;) {
        int middle = (low + high + 1) / 2;
        const StepSpan *span = &recording->spans[middle];
        if (span->steps_before < step && span->seconds_before <= seconds)
            low = middle;
        else
            high = middle - 1;
    }
    return &recording->spans[low];
}

const StepSpan *recording_span(const Recording *recording, int step) {
    return find_span(recording, step, INFINITY);
}

double recording_seconds(const Recording *recording, int step) {
    if (step == 0) return 0;
    const StepSpan *span = recording_span(recording, step);
    return span->seconds_before + (step - span->steps_before) * span->dt;
}

int recording_step_at(const Recording *recording, double seconds) {
    if (recording->steps == 0 || seconds <= 0) return 0;
    const StepSpan *span = find_span(recording, INT32_MAX, seconds);
    /* The allowance keeps a time that is exactly a step's end from rounding up into the next. */
    return span->steps_before +
           (int)scalar_clamp(ceil((seconds - span->seconds_before) / span->dt - 1e-6), 0, span->count);
}

void recording_seek(Recording *recording, World *world, const Level *level, int from, int to,
                    Events *events) {
    int nearest = (int)snapshots_before(&recording->snapshots, to);
    bool goes_on = from != NONE && from <= to && (events || from >= nearest);
    if (!goes_on) {
        if (nearest > 0)
            snapshots_restore(&recording->snapshots, nearest, world, level);
        else
            world_start(world, level, recording->options, recording->start);
    }
    for (int step = (goes_on ? from : nearest) + 1; step <= to; step++) {
        const StepSpan *span = recording_span(recording, step);
        world_step(world, level, span->input, span->dt, goes_on ? events : NULL);
        snapshots_offer(&recording->snapshots, world, step);
    }
}

void recording_cut(Recording *recording, int step) {
    recording->span_count = step > 0 ? (int)(recording_span(recording, step) - recording->spans) + 1 : 0;
    if (step > 0)
        recording->spans[recording->span_count - 1].count =
            step - recording->spans[recording->span_count - 1].steps_before;
    recording->steps = step;
    recording->hash_count = step / STEPS_PER_HASH;
    snapshots_cut(&recording->snapshots, step);
}

int recording_verify(Recording *recording, World *world, const Level *level) {
    snapshots_cut(&recording->snapshots, 0);
    recording_seek(recording, world, level, NONE, 0, NULL);
    for (int i = 0; i < recording->hash_count; i++) {
        int step = (i + 1) * STEPS_PER_HASH;
        recording_seek(recording, world, level, step - STEPS_PER_HASH, step, NULL);
        if (world_hash(world) != recording->hashes[i]) return step;
    }
    recording_seek(recording, world, level, recording->hash_count * STEPS_PER_HASH, recording->steps, NULL);
    return 0;
}
