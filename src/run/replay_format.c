#include "run/replay_format.h"

#include "run/wire.h"
#include "timing/stepper.h"

#define LARGE 1e12
#define SHORTEST_STEP 1e-15

enum { FORMAT = 4, CHECKSUM_BYTES = 8, FILE_COUNT_LIMIT = 1 << 20, COUNT_LIMIT = 1 << 30 };

static void transfer_place(Wire *wire, Vec2 *at) {
    wire_double(wire, &at->x, 0, LARGE);
    wire_double(wire, &at->y, 0, LARGE);
}

/* All but the shield, which came later. */
static void transfer_loadout(Wire *wire, Loadout *loadout) {
    wire_int(wire, &loadout->lives, 1, UINT8_MAX);
    wire_int(wire, &loadout->hull, 1, UINT8_MAX);
    wire_int(wire, &loadout->bombs, 0, UINT8_MAX);
    wire_int(wire, &loadout->weapon, NONE, COUNT_LIMIT);
    wire_int(wire, &loadout->power, 0, POWER_LIMIT);
}

static void transfer_start(Wire *wire, StartState *start) {
    wire_double(wire, &start->scroll, 0, LARGE);
    transfer_place(wire, &start->ships[0]);
    wire_double(wire, &start->tally.time, 0, LARGE);
    uint64_t score = (uint64_t)start->tally.score;
    wire_bits(wire, &score, 7);
    start->tally.score = (int64_t)score;
    wire_int(wire, &start->tally.hits, 0, COUNT_LIMIT);
    wire_int(wire, &start->tally.shots, 0, COUNT_LIMIT);
    transfer_loadout(wire, &start->loadouts[0]);
    wire_double(wire, &start->safe_seconds, 0, LARGE);
    wire_double(wire, &start->boss_behind, 0, LARGE);
    wire_int(wire, &start->checkpoints_passed, 0, COUNT_LIMIT);
    for (int side = 0; side < SIDE_COUNT; side++)
        wire_int(wire, &start->points[side], 0, COUNT_LIMIT);
    wire_flag(wire, &start->is_docked);
}

static void transfer_options(Wire *wire, WorldOptions *options) {
    int scenery = (int)options->scenery;
    wire_bits(wire, &options->seed, 8);
    wire_int(wire, &scenery, 0, SCENERY_PIXELS);
    wire_flag(wire, &options->editing);
    options->scenery = (Scenery)scenery;
}

/* What format 2 added. In format 1 it is all zero. */
static void transfer_format_2(Wire *wire, WorldOptions *options, StartState *start) {
    int difficulty = options->difficulty;
    wire_int(wire, &difficulty, DIFFICULTY_EASY, DIFFICULTY_HARD);
    options->difficulty = (Difficulty)difficulty;
    wire_flag(wire, &options->is_versus);
    wire_int(wire, &start->loadouts[0].shield, 0, UINT8_MAX);
    wire_int(wire, &start->tally.grazes, 0, COUNT_LIMIT);
}

/* What format 3 added. */
static void transfer_format_3(Wire *wire, WorldOptions *options, StartState *start) {
    wire_flag(wire, &options->is_coop);
    transfer_place(wire, &start->ships[1]);
    transfer_loadout(wire, &start->loadouts[1]);
    wire_int(wire, &start->loadouts[1].shield, 0, UINT8_MAX);
    wire_double(wire, &start->way, 0, LARGE);
    for (Loadout *loadout = start->loadouts; loadout < start->loadouts + PLAYER_COUNT; loadout++) {
        wire_int(wire, &loadout->escorts, 0, LIST_LIMIT);
        wire_int(wire, &loadout->escorts_from, 0, COUNT_LIMIT);
    }
    wire_int(wire, &start->tally.returns, 0, COUNT_LIMIT);
    wire_int(wire, &start->tally.longest_rally, 0, COUNT_LIMIT);
}

/* Earlier formats had one ship, and a second paddle that always began in the middle. */
static void assume_first_rules(Recording *recording, uint64_t format) {
    recording->options.rules = format == 1 ? RULES_1_UNLIMITED : RULES_1;
    recording->start.ships[1] = vec2(0, VIEW_HEIGHT / 2.0);
    recording->start.loadouts[1] = recording->start.loadouts[0];
}

static void transfer_span(Wire *wire, StepSpan *span) {
    for (PlayerInput *player = span->input.players; player < span->input.players + PLAYER_COUNT; player++) {
        int values[] = {(int)player->x, (int)player->y, player->buttons};
        wire_int(wire, &values[0], -AXIS_FULL, AXIS_FULL);
        wire_int(wire, &values[1], -AXIS_FULL, AXIS_FULL);
        wire_int(wire, &values[2], 0, UINT8_MAX);
        *player = (PlayerInput){(int8_t)values[0], (int8_t)values[1], (uint8_t)values[2]};
    }
    /* Changing from fixed steps to `delta` adds what was still in the accumulator to the longest frame. */
    wire_double(wire, &span->dt, SHORTEST_STEP, 1.0 / SLOWEST_FPS + 1.0 / STEPS_PER_SECOND);
    wire_int(wire, &span->count, 1, COUNT_LIMIT);
}

/* Lists grow as their items are read, so a count that is only claimed allocates nothing. */
static void transfer_recording(Wire *wire, Recording *recording, uint64_t format) {
    transfer_options(wire, &recording->options);
    transfer_start(wire, &recording->start);
    if (format >= 2) transfer_format_2(wire, &recording->options, &recording->start);
    if (format >= 3)
        transfer_format_3(wire, &recording->options, &recording->start);
    else
        assume_first_rules(recording, format);
    int span_count = recording->span_count;
    wire_int(wire, &span_count, 0, COUNT_LIMIT);
    for (int i = 0; i < span_count && !wire->has_failed; i++) {
        StepSpan span = wire->is_writing ? recording->spans[i] : (StepSpan){0};
        transfer_span(wire, &span);
        if (wire->is_writing) continue;
        wire->has_failed |= span.count > RECORDED_STEPS_LIMIT - recording->steps;
        if (!wire->has_failed) recording_add_steps(recording, span.input, span.dt, span.count);
    }
    for (int i = 0; i < recording->steps / STEPS_PER_HASH && !wire->has_failed; i++)
        wire_bits(wire,
                  wire->is_writing
                      ? &recording->hashes[i]
                      : ARENA_APPEND(&recording->arena, recording->hashes, recording->hash_count),
                  8);
}

static void transfer_file(Wire *wire, ReplayFile *file) {
    int keeping = (int)file->keeping;
    wire_text(wire, &file->name);
    wire_text(wire, &file->path);
    wire_int(wire, &keeping, KEPT_MISSING, KEPT_OUTSIDE);
    file->keeping = (Keeping)keeping;
    wire_bytes(wire, &file->bytes);
    if (keeping != KEPT_OUTSIDE) return;
    wire_text(wire, &file->outside_path);
    wire_bits(wire, &file->checksum, CHECKSUM_BYTES);
}

static void transfer_notes(Wire *wire, Arena *arena, ReplayNotes *notes, uint64_t format) {
    wire_text(wire, &notes->level_name);
    if (format >= 4) wire_text(wire, &notes->ship);
    wire_text(wire, &notes->mod_folder);
    wire_flag(wire, &notes->in_mod);
    int file_count = notes->file_count;
    wire_int(wire, &file_count, 0, FILE_COUNT_LIMIT);
    for (int i = 0; i < file_count && !wire->has_failed; i++)
        transfer_file(wire, wire->is_writing ? &notes->files[i]
                                             : ARENA_APPEND(arena, notes->files, notes->file_count));
    wire_int(wire, &notes->motion, 0, MOTION_FRAME);
    wire_double(wire, &notes->clock, 0, 1e8);
    wire_double(wire, &notes->dropped, 0, 1e8);
    wire_bits(wire, &notes->frames, 7);
    wire_bits(wire, &notes->last_hash, 8);
}

typedef struct {
    uint64_t format, size, rules;
} Header;

static void transfer_header(Wire *wire, Header *header) {
    if (wire->is_writing && wire->data) memcpy(wire->data, REPLAY_SIGNATURE, sizeof REPLAY_SIGNATURE - 1);
    wire->at = sizeof REPLAY_SIGNATURE - 1;
    wire_bits(wire, &header->format, 4);
    wire_bits(wire, &header->size, 8);
    if (header->format >= 3) wire_bits(wire, &header->rules, 4);
}

/* Twice: once to learn the size, and once in earnest. Writing changes nothing, so shallow copies will do. */
const char *replay_encode(Arena *arena, const ReplayNotes *notes, const Recording *recording, Bytes *bytes) {
    ReplayNotes notes_copy = *notes;
    Recording recording_copy = *recording;
    Wire wire = {.is_writing = true};
    for (int pass = 0; pass < 2; pass++) {
        if (pass == 1) wire = (Wire){true, ARENA_NEW(arena, uint8_t, wire.at), .size = wire.at};
        transfer_header(&wire, &(Header){FORMAT, wire.size, RULES_VERSION});
        transfer_notes(&wire, arena, &notes_copy, FORMAT);
        transfer_recording(&wire, &recording_copy, FORMAT);
        wire_bits(&wire, &(uint64_t){wire_checksum(&wire)}, CHECKSUM_BYTES);
        if (wire.has_failed) return "this run has a number that is too large for a replay to hold";
        if (wire.at > REPLAY_SIZE_LIMIT) return "it would be larger than the limit of 128 MB";
    }
    *bytes = (Bytes){wire.data, wire.size};
    return NULL;
}

static bool has_true_checksum(Wire wire) {
    if (wire.size - wire.at < CHECKSUM_BYTES) return false;
    wire.at = wire.size - CHECKSUM_BYTES;
    uint64_t expected = wire_checksum(&wire);
    uint64_t stored;
    wire_bits(&wire, &stored, CHECKSUM_BYTES);
    return stored == expected;
}

const char *replay_decode(Arena *arena, Bytes bytes, ReplayNotes *notes, Recording *recording) {
    *notes = (ReplayNotes){.ship = ""};
    *recording = (Recording){0};
    size_t signature_size = sizeof REPLAY_SIGNATURE - 1;
    if (bytes.size == 0) return "this file is empty";
    if (memcmp(bytes.data, REPLAY_SIGNATURE, bytes.size < signature_size ? bytes.size : signature_size) != 0)
        return "this is not a Deltawing replay; --record FILE makes one";

    Wire wire = {.data = (uint8_t *)bytes.data, .size = bytes.size};
    Header header = {0};
    if (bytes.size >= signature_size) transfer_header(&wire, &header);
    if (header.format > FORMAT)
        return arena_format(
            arena, "this replay has format %u, which needs a newer Deltawing; this one reads format %d",
            (unsigned)header.format, FORMAT);
    if (bytes.size < signature_size || wire.has_failed ||
        (bytes.size < header.size && header.size <= REPLAY_SIZE_LIMIT))
        return arena_format(arena, "this replay is cut off after %d bytes; copy it again", (int)bytes.size);
    if (bytes.size != header.size || !has_true_checksum(wire)) return REPLAY_IS_DAMAGED;

    if (header.format >= 3 && header.rules != RULES_VERSION)
        return arena_format(arena,
                            "this replay has rules %u, which need another Deltawing; this one has rules %d",
                            (unsigned)header.rules, RULES_VERSION);

    transfer_notes(&wire, arena, notes, header.format);
    transfer_recording(&wire, recording, header.format);
    return wire.has_failed || wire.at + CHECKSUM_BYTES != wire.size
               ? "this replay is damaged: it holds values that no run has"
               : NULL;
}

void replay_find_files(Arena *arena, Bytes bytes, ReplayNotes *notes) {
    *notes = (ReplayNotes){0};
    if (!bytes_start_with(bytes, REPLAY_SIGNATURE)) return;
    Wire wire = {.data = (uint8_t *)bytes.data, .size = bytes.size};
    Header header = {0};
    transfer_header(&wire, &header);
    transfer_notes(&wire, arena, notes, header.format);
    if (wire.has_failed) notes->file_count = 0;
}
