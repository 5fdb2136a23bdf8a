#include "fuzz/workout.h"

#include "fuzz/require.h"
#include "fuzz/soundness.h"
#include "game/snapshot.h"
#include "game/world_hash.h"
#include "game/world_step.h"
#include "pilot/autopilot.h"
#include "pilot/route.h"

enum {
    OPENING_STEPS = 100,
    REPEATED_STEPS = 10,
    PILOTED_STEPS = 2,
    STEPS_A_MOVE = 8,
    SMALL_MAP_CELLS = 4000,
    SLOW_SCROLL = 30
};

static Input random_input(Random *random) {
    Input input;
    for (PlayerInput *player = input.players; player < input.players + PLAYER_COUNT; player++) {
        player->x = input_axis(random_between(random, -1, 2));
        player->y = input_axis(random_between(random, -2, 2));
        player->buttons = (uint8_t)random_below(random, 2 * BUTTON_GUARD);
        if (random_below(random, 4) > 0)
            player->buttons = random_below(random, 2) ? BUTTON_FIRE : BUTTON_GUARD;
    }
    return input;
}

/* Long steps reach more of the level, and are as real as short ones: `delta` takes them. */
static void play(World *world, const Level *level, Random random, int steps) {
    static const double lengths[] = {1.0 / 120, 1.0 / 30, 0.1, 0.25, 1e-6, 0.07};
    Input input = {0};
    Events events;
    for (int step = 0; step < steps; step++) {
        if (step % STEPS_A_MOVE == 0) input = random_input(&random);
        events.count = 0;
        world_step(world, level, input, lengths[random_below(&random, COUNT_OF(lengths))], &events);
        require_sound_world(world, level);
    }
}

static void require_snapshot_restores(Arena *arena, World *world, const Level *level, Random random) {
    uint8_t *snapshot = ARENA_NEW(arena, uint8_t, snapshot_size(world));
    snapshot_save(world, snapshot);
    uint64_t before = world_hash(world);
    play(world, level, random, REPEATED_STEPS);
    uint64_t after = world_hash(world);
    snapshot_restore(world, level, snapshot);
    REQUIRE(world_hash(world) == before);
    play(world, level, random, REPEATED_STEPS);
    REQUIRE(world_hash(world) == after);
}

static WorldOptions random_options(Random *random) {
    WorldOptions options = {.seed = random_bits(random)};
    options.scenery = random_below(random, 3) == 0 ? SCENERY_PIXELS : SCENERY_CELLS;
    options.editing = random_below(random, 8) == 0;
    options.difficulty = (Difficulty)(DIFFICULTY_EASY + random_below(random, DIFFICULTY_COUNT));
    options.is_versus = random_below(random, 4) == 0;
    options.is_coop = !options.is_versus && random_below(random, 3) == 0;
    return options;
}

static StartState random_start(Random *random, const Level *level) {
    switch (random_below(random, 6)) {
    case 0: return start_at_checkpoint(level, random_below(random, level->checkpoint_count + 1));
    case 1: return start_at_column(level, random_below(random, level->grid.columns));
    default: return start_at_beginning(level);
    }
}

static bool has_slow_detour(const Level *level) {
    bool is_slow = (level->climbs || level->goes_back) && level->scroll_speed < SLOW_SCROLL;
    for (const Kind *kind = level->kinds; kind < level->kinds + level->kind_count; kind++)
        if (kind->role == ROLE_CUE && kind->cue.scroll_speed >= 0)
            is_slow |= kind->until.seconds > 20 || kind->every.seconds > 0 ||
                       (kind->cue.scroll_speed > 0 && kind->cue.scroll_speed < SLOW_SCROLL / 2.0);
    return is_slow;
}

static void exercise(Arena *arena, const Level *level, Random random) {
    World *world = world_create(arena, level);
    WorldOptions options = random_options(&random);
    world_start(world, level, options, random_start(&random, level));
    play(world, level, random, OPENING_STEPS);
    require_snapshot_restores(arena, world, level, random);

    world_start(world, level, options, start_resuming(level, world, level));
    play(world, level, random, REPEATED_STEPS);

    /* The pilot and the proof take longer than all the rest, so they have only some turns. */
    if (random_below(&random, 8) > 0 || level->grid.columns * level->grid.rows > SMALL_MAP_CELLS ||
        has_slow_detour(level))
        return;
    Autopilot *pilot = autopilot_create(arena, level);
    for (int step = 0; step < PILOTED_STEPS; step++)
        world_step(world, level, autopilot_play(pilot, world), 1.0 / 120, NULL);
    if (level->scroll_speed >= SLOW_SCROLL) route_prove(arena, level);
}

bool workout(Content *content, Bytes fuzz_input) {
    require_printable(&content->diagnostics);
    bool is_whole = content->diagnostics.errors == 0;
    Random random = {0};
    for (size_t i = 0; i < fuzz_input.size; i++)
        hash_bits(&random.state, fuzz_input.data[i]);
    if (is_whole) exercise(&content->arena, &content->level, random);
    content_free(content);
    return is_whole;
}
