#include "fuzz/readers.h"
#include "fuzz/require.h"
#include "fuzz/soundness.h"
#include "fuzz/stand_in.h"
#include "game/start.h"
#include "run/replay.h"
#include "run/replay_format.h"
#include "run/virtual_clock.h"
#include "run/wire.h"

#include <string.h>

#define REPLAY_PATH "fuzz.replay"

enum { MOST_STEPS = 250, MOST_FRAMES = 60, SIZE_AT = sizeof REPLAY_SIGNATURE - 1 + 4, FIELD_BYTES = 8 };

static Content *read_sample(const char *name) {
    Content *content = content_create(NULL, STAND_IN);
    stand_in_read(content, name, false);
    if (content->diagnostics.errors > 0) diagnostics_print(&content->diagnostics, stderr);
    REQUIRE(content->diagnostics.errors == 0);
    return content;
}

static void play_script(Run *run, const Level *level, Motion motion, Script script, double seconds) {
    run_start(run, level, (RunOptions){{.seed = 1}, motion, .frequency = VIRTUAL_FREQUENCY},
              start_at_beginning(level), 0);
    run_follow_script(run, &script);
    VirtualClock clock = virtual_clock_start(10, seconds, 0, 1, script);
    for (int frame = 0; frame < MOST_FRAMES && run->steps < MOST_STEPS && virtual_clock_next(&clock);
         frame++) {
        run_frame(run, clock.now);
        require_sound_world(run->world, level);
    }
}

static bool read_script(Script *script, Bytes text, Diagnostics *diagnostics) {
    return script_read(script, (File){"script", text, .exists = true}, VIRTUAL_FREQUENCY, false, diagnostics);
}

/* Whatever a script does, the replay of it must open and verify. */
bool attempt_script(Bytes input) {
    Arena arena = {0};
    Diagnostics diagnostics = {.arena = &arena};
    Script script;
    bool is_whole = read_script(&script, input, &diagnostics);
    require_printable(&diagnostics);
    if (is_whole) {
        Content *content = read_sample(input.size % 2 ? "court.level" : "flight.level");
        Run run;
        play_script(&run, &content->level, (Motion)(input.size % 3), script, CLOCK_LIMIT_SECONDS);
        uint64_t hash = world_hash(run.world);
        ReplayNotes notes = {
            .level_name = "", .ship = "", .mod_folder = "", .clock = run_seconds(&run, run.clock)};
        REQUIRE(!replay_encode(&arena, &notes, &run.recording, &(Bytes){0}));
        REQUIRE(replay_verify(&run, hash) == NONE);
        run_free(&run);
        content_free(content);
    }
    arena_free(&arena);
    return is_whole;
}

/* They carry no files, so the stand-in's are read and the mutations fall on the replay's own fields. */
static void write_seed(const char *level_name, Motion motion) {
    static const char moves[] = "0 +fire +right\n0.3 +down +up2\n0.5 -right +bomb";
    Content *content = read_sample(level_name);
    Script script;
    REQUIRE(read_script(&script, (Bytes){(const uint8_t *)moves, sizeof moves - 1}, &content->diagnostics));
    Run run;
    play_script(&run, &content->level, motion, script, 1.1);
    ReplayFile missing = {"absent.png", "absent.png", .keeping = KEPT_MISSING};
    ReplayNotes notes = {level_name, "", "",          false,
                         &missing,   1,  (int)motion, .last_hash = world_hash(run.world)};
    Bytes bytes;
    REQUIRE(!replay_encode(&content->arena, &notes, &run.recording, &bytes));
    REQUIRE(!disk_replace(arena_format(&content->arena, "seeds/%s-%d", level_name, motion), bytes));
    if (motion == MOTION_FIXED)
        REQUIRE(!replay_save(&run, content, arena_format(&content->arena, "seeds/%s.replay", level_name)));
    run_free(&run);
    content_free(content);
}

void replay_write_seeds(void) {
    for (int motion = 0; motion <= MOTION_FRAME; motion++) {
        write_seed("flight.level", (Motion)motion);
        write_seed("court.level", (Motion)motion);
    }
}

static Bytes sealed(Arena *arena, Bytes input) {
    if (input.size < SIZE_AT + 2 * FIELD_BYTES) return input;
    Wire wire = {true, memcpy(arena_alloc(arena, input.size, 1), input.data, input.size), input.size,
                 .at = SIZE_AT};
    wire_bits(&wire, &(uint64_t){input.size}, FIELD_BYTES);
    wire.at = input.size - FIELD_BYTES;
    wire_bits(&wire, &(uint64_t){wire_checksum(&wire)}, FIELD_BYTES);
    return (Bytes){wire.data, wire.size};
}

static void watch(Run *run) {
    int last = int_min(run->recording.steps, MOST_STEPS);
    for (int step = 0; step < last; step++) {
        recording_seek(&run->recording, run->world, run->level, step, step + 1, NULL);
        require_sound_world(run->world, run->level);
    }
    uint64_t hash = world_hash(run->world);
    recording_seek(&run->recording, run->world, run->level, last, last * 2 / 3, NULL);
    recording_seek(&run->recording, run->world, run->level, last * 2 / 3, last, NULL);
    REQUIRE(world_hash(run->world) == hash);
}

bool attempt_replay(Bytes input) {
    Arena arena = {0};
    Diagnostics diagnostics = {.arena = &arena};
    REQUIRE(!disk_replace(REPLAY_PATH, sealed(&arena, input)));
    Run run;
    uint64_t last_hash;
    Content *content = replay_open(&run, &last_hash, REPLAY_PATH, STAND_IN, &diagnostics);
    require_printable(&diagnostics);
    bool is_whole = content != NULL;
    if (is_whole) {
        watch(&run);
        run_free(&run);
    }
    content_free(content);
    arena_free(&arena);
    return is_whole;
}

void series_write_seeds(void) {
    static const char *const levels[] = {"flight.level", "court.level", "flight.level"};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        Content *content = read_sample(levels[i]);
        Run run;
        play_script(&run, &content->level, MOTION_FIXED, (Script){0}, 0.1);
        REQUIRE(!replay_append(&run, content, "seeds/three.replay", (SeriesPlace){"endless", 7, i}));
        if (i == 0) REQUIRE(!replay_append(&run, content, "seeds/one.replay", (SeriesPlace){"daily", 7, 4}));
        run_free(&run);
        content_free(content);
    }
}

/* With its true size and the checksum of its summary, so that a mutation gets past them. */
static Bytes sealed_series(Arena *arena, Bytes input) {
    enum { TEXT_COUNT = 4, NUMBERS_BYTES = 39 };
    if (input.size < SIZE_AT + 4) return input;
    Wire wire = {true, memcpy(arena_alloc(arena, input.size, 1), input.data, input.size), input.size,
                 .at = SIZE_AT};
    wire_bits(&wire, &(uint64_t){input.size}, 4);
    wire.is_writing = false;
    for (int i = 0; i < TEXT_COUNT; i++)
        wire_bytes(&wire, &(Bytes){0});
    wire.is_writing = true;
    wire.at += NUMBERS_BYTES;
    if (wire.at <= wire.size) wire_bits(&wire, &(uint64_t){wire_checksum(&wire)}, FIELD_BYTES);
    return (Bytes){wire.data, wire.size};
}

/* What is in each stage is the replay target's concern. */
bool attempt_series(Bytes input) {
    Arena arena = {0};
    REQUIRE(!disk_replace(REPLAY_PATH, sealed_series(&arena, input)));
    ReplaySummary peeked;
    const char *peek_problem = replay_series_peek(&arena, REPLAY_PATH, &peeked, &(int64_t){0});
    ReplaySeries series;
    Bytes bytes;
    bool is_whole = !replay_series_read(&arena, REPLAY_PATH, &series);
    REQUIRE(!is_whole || (!peek_problem && peeked.stage_count == series.summary.stage_count));
    if (is_whole && !replay_series_encode(&arena, &series, &bytes)) {
        ReplaySeries again;
        REQUIRE(!replay_series_decode(&arena, bytes, &again));
        for (int i = 0; i < series.summary.stage_count; i++)
            REQUIRE(again.stages[i].size == series.stages[i].size &&
                    memcmp(again.stages[i].data, series.stages[i].data, series.stages[i].size) == 0);
    }
    arena_free(&arena);
    return is_whole;
}
