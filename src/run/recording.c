#include "run/recording.h"

/* Days of play in fixed steps, and over an hour of `delta` at 240 fps. */
enum { MEMORY_LIMIT = 32 << 20 };

void recording_begin(Recording *recording, WorldOptions options, Where where) {
    recording_free(recording);
    *recording = (Recording){.options = options, .where = where};
}

static bool same_input(Input a, Input b) {
    for (int i = 0; i < PLAYER_COUNT; i++) {
        PlayerInput one = a.players[i];
        PlayerInput other = b.players[i];
        if (one.x != other.x || one.y != other.y || one.buttons != other.buttons) return false;
    }
    return true;
}

void recording_add(Recording *recording, Input input, double dt, const World *world) {
    recording->is_full |= recording->arena.used > MEMORY_LIMIT;
    if (recording->is_full) return;
    StepRun *last = recording->run_count > 0 ? &recording->runs[recording->run_count - 1] : NULL;
    if (last && last->dt == dt && last->count < INT32_MAX && same_input(last->input, input))
        last->count++;
    else
        *ARENA_APPEND(&recording->arena, recording->runs, recording->run_count) = (StepRun){input, dt, 1};
    if (++recording->steps % STEPS_PER_HASH == 0)
        *ARENA_APPEND(&recording->arena, recording->hashes, recording->hash_count) = world_hash(world);
}

int64_t recording_play(const Recording *recording, World *world, const Level *level) {
    world_start(world, level, recording->options, recording->where);
    int64_t steps = 0;
    for (int i = 0; i < recording->run_count; i++) {
        const StepRun *run = &recording->runs[i];
        for (int repeat = 0; repeat < run->count; repeat++) {
            world_step(world, level, run->input, run->dt, NULL);
            if (++steps % STEPS_PER_HASH == 0 &&
                world_hash(world) != recording->hashes[steps / STEPS_PER_HASH - 1])
                return steps;
        }
    }
    return 0;
}

void recording_free(Recording *recording) {
    arena_free(&recording->arena);
}
