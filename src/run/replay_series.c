#include "run/replay_series.h"

#include "base/utf8.h"
#include "run/wire.h"

#include <stdio.h>

#define LONGEST_SECONDS 1e9

/* The format is far above those of single replays, which have the numbers below it to grow into. */
enum { FORMAT = 1001, FORMAT_AT = sizeof REPLAY_SIGNATURE - 1, LONGEST_HEADER = 512, LEAST_SHARED_SIZE = 32 };

void replay_summary_set_text(char field[SUMMARY_TEXT_LIMIT], const char *text) {
    utf8_printable_into(field, SUMMARY_TEXT_LIMIT, text);
}

static void transfer_text(Wire *wire, char field[SUMMARY_TEXT_LIMIT]) {
    const char *text = field;
    wire_text(wire, &text);
    wire->has_failed |= strlen(text) >= SUMMARY_TEXT_LIMIT;
    if (!wire->is_writing) replay_summary_set_text(field, text);
}

static void transfer_count(Wire *wire, int64_t *count, int byte_count) {
    uint64_t bits = (uint64_t)*count;
    wire_bits(wire, &bits, byte_count);
    *count = (int64_t)bits;
}

/* `size` is that of the whole file. */
static void transfer_header(Wire *wire, ReplaySummary *summary, int64_t *size) {
    if (wire->is_writing && wire->data) memcpy(wire->data, REPLAY_SIGNATURE, FORMAT_AT);
    wire->at = FORMAT_AT;
    wire_bits(wire, &(uint64_t){FORMAT}, 4);
    transfer_count(wire, size, 4);
    transfer_text(wire, summary->mode);
    transfer_text(wire, summary->level);
    transfer_text(wire, summary->title);
    transfer_text(wire, summary->ship);
    wire_bits(wire, &summary->seed, 8);
    int difficulty = summary->difficulty;
    wire_int(wire, &difficulty, DIFFICULTY_EASY, DIFFICULTY_HARD);
    summary->difficulty = (Difficulty)difficulty;
    wire_flag(wire, &summary->is_coop);
    wire_flag(wire, &summary->is_won);
    transfer_count(wire, &summary->score, 7);
    wire_double(wire, &summary->seconds, 0, LONGEST_SECONDS);
    transfer_count(wire, &summary->when, 5);
    wire_int(wire, &summary->first_stage, 0, SERIES_STAGE_LIMIT);
    wire_int(wire, &summary->stage_count, 1, SERIES_STAGE_LIMIT);

    uint64_t expected = wire_checksum(wire);
    uint64_t stored = expected;
    wire_bits(wire, &stored, 8);
    wire->has_failed |= stored != expected;
}

/* The files that have been written out in full, and where. */
typedef struct {
    Arena *arena;
    struct {
        Bytes bytes;
        int at;
    } * items;
    int count;
} Written;

/* `earlier_at` is 0 when the bytes follow. Gives where they are. */
static int write_chunk(Wire *wire, Bytes chunk, int earlier_at) {
    wire_int(wire, &(int){(int)chunk.size}, 0, REPLAY_SIZE_LIMIT);
    wire_int(wire, &earlier_at, 0, REPLAY_SIZE_LIMIT);
    if (earlier_at > 0) return earlier_at;
    if (wire->data && !wire->has_failed) memcpy(wire->data + wire->at, chunk.data, chunk.size);
    wire->at += chunk.size;
    return (int)(wire->at - chunk.size);
}

static void write_file(Wire *wire, Written *written, Bytes file) {
    for (int i = 0; i < written->count; i++) {
        if (!bytes_are_same(written->items[i].bytes, file)) continue;
        write_chunk(wire, file, written->items[i].at);
        return;
    }
    ARENA_APPEND(written->arena, written->items, written->count)->bytes = file;
    written->items[written->count - 1].at = write_chunk(wire, file, 0);
}

static void write_stage(Wire *wire, Written *written, Bytes stage) {
    wire_int(wire, &(int){(int)stage.size}, 1, REPLAY_SIZE_LIMIT);
    ReplayNotes notes;
    replay_find_files(written->arena, stage, &notes);
    const uint8_t *next = stage.data;
    for (int i = 0; i < notes.file_count; i++) {
        Bytes file = notes.files[i].bytes;
        if (file.size < LEAST_SHARED_SIZE) continue;
        write_chunk(wire, (Bytes){next, (size_t)(file.data - next)}, 0);
        write_file(wire, written, file);
        next = file.data + file.size;
    }
    write_chunk(wire, (Bytes){next, (size_t)(stage.data + stage.size - next)}, 0);
}

/* `room` is how many more bytes the stages may come to, so that a small file cannot swell without limit. */
static Bytes read_stage(Wire *wire, Arena *arena, int *room) {
    int size = 0;
    wire_int(wire, &size, 1, REPLAY_SIZE_LIMIT);
    wire->has_failed |= size > *room;
    if (wire->has_failed) return (Bytes){0};
    *room -= size;
    uint8_t *data = ARENA_NEW(arena, uint8_t, size);
    for (int filled = 0, length = 0; filled < size; filled += length) {
        int earlier_at = 0;
        wire_int(wire, &length, 0, REPLAY_SIZE_LIMIT);
        wire_int(wire, &earlier_at, 0, REPLAY_SIZE_LIMIT);
        size_t from = earlier_at > 0 ? (size_t)earlier_at : wire->at;
        wire->has_failed |= length > size - filled || from + (size_t)length > wire->size;
        if (wire->has_failed) break;
        memcpy(data + filled, wire->data + from, (size_t)length);
        if (earlier_at == 0) wire->at += (size_t)length;
    }
    return (Bytes){data, (size_t)size};
}

/* Twice: once to learn the size, and once in earnest. */
const char *replay_series_encode(Arena *arena, const ReplaySeries *series, Bytes *bytes) {
    ReplaySummary summary = series->summary;
    size_t unpacked = 0;
    for (int i = 0; i < summary.stage_count; i++)
        unpacked += series->stages[i].size;
    Wire wire = {.is_writing = true};
    for (int pass = 0; pass < 2; pass++) {
        if (pass == 1) wire = (Wire){true, ARENA_NEW(arena, uint8_t, wire.at), .size = wire.at};
        transfer_header(&wire, &summary, &(int64_t){(int64_t)wire.size});
        Written written = {.arena = arena};
        for (int i = 0; i < summary.stage_count; i++)
            write_stage(&wire, &written, series->stages[i]);
        if (unpacked > REPLAY_SIZE_LIMIT || wire.at > REPLAY_SIZE_LIMIT)
            return "it would be larger than the limit of 128 MB";
        if (wire.has_failed) return "this run has a number that is too large for a replay to hold";
    }
    *bytes = (Bytes){wire.data, wire.size};
    return NULL;
}

static bool is_series(Bytes bytes) {
    return bytes_start_with(bytes, REPLAY_SIGNATURE) && bytes.size >= FORMAT_AT + 4 &&
           little_endian_at(bytes, FORMAT_AT, 4) == FORMAT;
}

/* The Wire may hold only the beginning of the file. */
static const char *read_header(Arena *arena, Wire *wire, int64_t file_size, ReplaySummary *summary) {
    *summary = (ReplaySummary){0};
    int64_t size = 0;
    transfer_header(wire, summary, &size);
    if (size == 0 || (file_size < size && size <= REPLAY_SIZE_LIMIT))
        return arena_format(arena, "this replay is cut off after %d bytes; copy it again", (int)file_size);
    return wire->has_failed || size != file_size ? REPLAY_IS_DAMAGED : NULL;
}

static const char *summarise_bare(Arena *arena, Bytes bytes, ReplaySummary *summary) {
    ReplayNotes notes;
    Recording *recording = ARENA_NEW(arena, Recording, 1);
    const char *problem = replay_decode(arena, bytes, &notes, recording);
    *summary = (ReplaySummary){.seed = recording->options.seed,
                               .seconds = recording_seconds(recording, recording->steps),
                               .difficulty = recording->options.difficulty,
                               .stage_count = 1,
                               .is_coop = recording->options.is_coop,
                               .is_bare = true};
    recording_free(recording);
    if (problem) return problem;
    replay_summary_set_text(summary->level, notes.level_name);
    replay_summary_set_text(summary->title, path_name(notes.level_name));
    replay_summary_set_text(summary->ship, notes.ship);
    return NULL;
}

const char *replay_series_decode(Arena *arena, Bytes bytes, ReplaySeries *series) {
    *series = (ReplaySeries){0};
    int count = 0;
    if (!is_series(bytes)) {
        *ARENA_APPEND(arena, series->stages, count) = bytes;
        return summarise_bare(arena, bytes, &series->summary);
    }
    Wire wire = {.data = (uint8_t *)bytes.data, .size = bytes.size};
    const char *problem = read_header(arena, &wire, (int64_t)bytes.size, &series->summary);
    if (problem) return problem;
    for (int room = REPLAY_SIZE_LIMIT; count < series->summary.stage_count && !wire.has_failed;) {
        Bytes stage = read_stage(&wire, arena, &room);
        *ARENA_APPEND(arena, series->stages, count) = stage;
    }
    return wire.has_failed || wire.at != wire.size ? REPLAY_IS_DAMAGED : NULL;
}

const char *replay_series_read(Arena *arena, const char *path, ReplaySeries *series) {
    Bytes bytes;
    const char *problem = disk_read_up_to(arena, path, REPLAY_SIZE_LIMIT, &bytes);
    return problem ? arena_format(arena, "cannot read this: %s", problem)
                   : replay_series_decode(arena, bytes, series);
}

const char *replay_series_peek(Arena *arena, const char *path, ReplaySummary *summary, int64_t *size) {
    uint8_t head[LONGEST_HEADER];
    FILE *file = disk_stamp(path).kind == DISK_FILE ? fopen(path, "rb") : NULL;
    Wire wire = {.data = head, .size = file ? fread(head, 1, sizeof head, file) : 0};
    *size = file && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : 0;
    if (file) fclose(file);
    if (is_series((Bytes){head, wire.size})) return read_header(arena, &wire, *size, summary);

    Arena scratch = {0};
    ReplaySeries series = {0};
    const char *problem = replay_series_read(&scratch, path, &series);
    *summary = series.summary;
    if (problem) problem = arena_format(arena, "%s", problem);
    arena_free(&scratch);
    return problem;
}
