#include "run/replay_library.h"

#include <inttypes.h>
#include <stdlib.h>
#include <time.h>

#define LAST_NAME "last" REPLAY_ENDING
#define BEST_PREFIX "best-"
#define LATEST_PREFIX "latest-"

/* This, the time in so many digits, a dash, and the name that it came with. */
#define RECEIVED_PREFIX "received-"
enum { TIME_DIGITS = 11, RECEIVED_NAME_AT = sizeof RECEIVED_PREFIX + TIME_DIGITS };

/* A summary may come from anyone, and must not name a path. */
static const char *plain_word(Arena *arena, const char *text) {
    const char *dot = strrchr(text, '.');
    char *word = arena_text(arena, text, dot ? (size_t)(dot - text) : strlen(text));
    for (char *letter = word; *letter; letter++)
        if (!strchr("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", *letter)) *letter = '-';
    return word;
}

static bool is_daily(const ReplaySummary *summary) {
    return strcmp(summary->mode, MODE_DAILY) == 0;
}

/* Such as "endless-hard-coop". */
static const char *contest_of(Arena *arena, const ReplaySummary *summary) {
    const char *what = is_daily(summary) ? arena_format(arena, MODE_DAILY "-%" PRIu64, summary->seed)
                       : *summary->mode
                           ? plain_word(arena, summary->mode)
                           : arena_format(arena, "stage-%s", plain_word(arena, path_name(summary->level)));
    return arena_format(arena, "%s-%s%s", what, difficulty_name(summary->difficulty),
                        summary->is_coop ? "-coop" : "");
}

static const char *kept_path(Arena *arena, const char *user_folder, const char *prefix, const char *name) {
    return path_join(arena, user_folder,
                     arena_format(arena, LIBRARY_KEPT "/%s%s" REPLAY_ENDING, prefix, name));
}

const char *replay_library_last_path(Arena *arena, const char *user_folder) {
    return path_join(arena, user_folder, LAST_NAME);
}

const char *replay_library_latest_path(Arena *arena, const char *user_folder, const char *mode,
                                       bool is_coop) {
    return kept_path(arena, user_folder, LATEST_PREFIX,
                     arena_format(arena, "%s%s", plain_word(arena, mode), is_coop ? "-coop" : ""));
}

const char *replay_library_best_path(Arena *arena, const char *user_folder, const ReplaySummary *summary) {
    return kept_path(arena, user_folder, BEST_PREFIX, contest_of(arena, summary));
}

static bool is_received_name(const char *name) {
    size_t prefix = strlen(RECEIVED_PREFIX);
    return strncmp(name, RECEIVED_PREFIX, prefix) == 0 &&
           strspn(name + prefix, "0123456789") == TIME_DIGITS && name[RECEIVED_NAME_AT - 1] == '-';
}

static EntryKind kind_of(Arena *arena, const char *user_folder, const LibraryEntry *entry) {
    const ReplaySummary *summary = &entry->summary;
    const char *name = path_name(entry->path);
    const char *folder = path_folder(arena, entry->path);
    if (strcmp(name, LAST_NAME) == 0 && path_is_same_folder(arena, folder, user_folder))
        return ENTRY_LAST_LEVEL;
    if (entry->problem || !path_is_same_folder(arena, folder, path_join(arena, user_folder, LIBRARY_KEPT)))
        return ENTRY_USERS;
    if (is_received_name(name)) return ENTRY_RECEIVED;
    if (summary->is_bare) return ENTRY_USERS;
    const char *latest = replay_library_latest_path(arena, user_folder, summary->mode, summary->is_coop);
    if (strcmp(name, path_name(latest)) == 0) return ENTRY_LATEST_RUN;
    if (strcmp(name, path_name(replay_library_best_path(arena, user_folder, summary))) != 0)
        return ENTRY_USERS;
    return is_daily(summary) ? ENTRY_DAILY_BEST : *summary->mode ? ENTRY_MODE_BEST : ENTRY_STAGE_BEST;
}

LibraryEntry replay_library_entry(Arena *arena, const char *user_folder, const char *path) {
    LibraryEntry entry = {.path = path};
    entry.problem = replay_series_peek(arena, path, &entry.summary, &entry.size);
    if (entry.problem) entry.summary = (ReplaySummary){0};
    entry.kind = kind_of(arena, user_folder, &entry);
    entry.kept_at = entry.summary.when;
    const char *name = path_name(path);
    if (entry.kind == ENTRY_RECEIVED) {
        entry.kept_at = strtoll(name + strlen(RECEIVED_PREFIX), NULL, 10);
        name += RECEIVED_NAME_AT;
    }
    entry.name = arena_text(
        arena, name, strlen(name) - (disk_name_ends_in(name, REPLAY_ENDING) ? strlen(REPLAY_ENDING) : 0));
    return entry;
}

static void add_folder(Library *library, Arena *arena, const char *user_folder, const char *name) {
    const char *folder = path_join(arena, user_folder, name);
    DiskList list = disk_list(arena, folder, REPLAY_ENDING);
    for (int i = 0; i < list.count; i++) {
        LibraryEntry entry =
            replay_library_entry(arena, user_folder, path_join(arena, folder, list.names[i]));
        *ARENA_APPEND(arena, library->entries, library->count) = entry;
    }
}

Library replay_library_list(Arena *arena, const char *user_folder) {
    Library library = {0};
    if (!user_folder) return library;
    const char *last = replay_library_last_path(arena, user_folder);
    if (disk_stamp(last).kind != DISK_MISSING) {
        LibraryEntry entry = replay_library_entry(arena, user_folder, last);
        *ARENA_APPEND(arena, library.entries, library.count) = entry;
    }
    add_folder(&library, arena, user_folder, LIBRARY_KEPT);
    add_folder(&library, arena, user_folder, LIBRARY_USERS);
    return library;
}

static int compare_for_removal(const void *left, const void *right) {
    const LibraryEntry *a = left;
    const LibraryEntry *b = right;
    if (a->kind != b->kind) return (int)a->kind - (int)b->kind;
    return a->kept_at != b->kept_at ? (a->kept_at > b->kept_at) - (a->kept_at < b->kept_at)
                                    : strcmp(a->path, b->path);
}

void replay_library_trim(const char *user_folder, const char *spared, int file_limit, int64_t byte_limit) {
    Arena arena = {0};
    Library library = {0};
    add_folder(&library, &arena, user_folder, LIBRARY_KEPT);
    if (library.count > 1)
        qsort(library.entries, (size_t)library.count, sizeof *library.entries, compare_for_removal);
    int own = 0;
    int64_t bytes = 0;
    for (; own < library.count && library.entries[own].kind <= ENTRY_LATEST_RUN; own++)
        bytes += library.entries[own].size;
    for (int i = 0, files = own; i < own && (files > file_limit || bytes > byte_limit); i++) {
        const LibraryEntry *entry = &library.entries[i];
        if (strcmp(path_name(entry->path), path_name(spared)) == 0) continue;
        disk_remove(entry->path);
        files--;
        bytes -= entry->size;
    }
    arena_free(&arena);
}

/* A file is judged by its first bytes alone, since its name is no proof that the game wrote it. No file's
 * name ends in "/". */
static const char *prepare_to_write(Arena *arena, const char *path) {
    if (disk_holds_other(path, "/", REPLAY_SIGNATURE))
        return arena_format(arena, "%s is in the way, and is not a replay", path_name(path));
    return disk_make_folder(path_folder(arena, path));
}

static const char *keep(Arena *arena, const char *user_folder, const char *path, Bytes bytes) {
    const char *problem = prepare_to_write(arena, path);
    if (!problem) problem = disk_replace(path, bytes);
    if (!problem) replay_library_trim(user_folder, path, LIBRARY_FILE_LIMIT, LIBRARY_BYTE_LIMIT);
    return problem;
}

/* `best` is NULL when there is none. */
static bool beats(const ReplaySummary *run, const ReplaySummary *best) {
    if (strcmp(run->mode, MODE_RUSH) == 0) return run->is_won && (!best || run->seconds < best->seconds);
    return !best || run->score > best->score;
}

const char *replay_library_offer(Arena *arena, const char *user_folder, const ReplaySeries *series,
                                 bool *is_best) {
    const char *path = replay_library_best_path(arena, user_folder, &series->summary);
    LibraryEntry best = replay_library_entry(arena, user_folder, path);
    *is_best = beats(&series->summary, best.problem ? NULL : &best.summary);
    if (!*is_best) return NULL;
    Bytes bytes;
    const char *problem = replay_series_encode(arena, series, &bytes);
    return problem ? problem : keep(arena, user_folder, path, bytes);
}

const char *replay_library_append(Arena *arena, const char *user_folder, const Run *run,
                                  const Content *content, SeriesPlace place) {
    const char *path =
        replay_library_latest_path(arena, user_folder, place.mode, run->world->options.is_coop);
    const char *problem = prepare_to_write(arena, path);
    if (!problem) problem = replay_append(run, content, path, place);
    if (!problem) replay_library_trim(user_folder, path, LIBRARY_FILE_LIMIT, LIBRARY_BYTE_LIMIT);
    return problem;
}

const char *replay_library_receive(Arena *arena, const char *user_folder, const char *path) {
    Bytes bytes;
    const char *problem = disk_read_up_to(arena, path, REPLAY_SIZE_LIMIT, &bytes);
    if (problem) return problem;
    Library library = replay_library_list(arena, user_folder);
    for (int i = 0; i < library.count; i++) {
        const LibraryEntry *entry = &library.entries[i];
        bool may_be_it = entry->kind != ENTRY_LAST_LEVEL && entry->size == (int64_t)bytes.size;
        if (may_be_it && disk_holds(entry->path, bytes)) return NULL;
    }

    char name[SUMMARY_TEXT_LIMIT];
    replay_summary_set_text(name, replay_library_entry(arena, user_folder, path).name);
    const char *copy = NULL;
    for (int64_t when = time(NULL); !copy || disk_stamp(copy).kind != DISK_MISSING; when++)
        copy = kept_path(arena, user_folder, RECEIVED_PREFIX,
                         arena_format(arena, "%0*" PRId64 "-%s", TIME_DIGITS, when, name));
    return keep(arena, user_folder, copy, bytes);
}

static const char *exported_name(Arena *arena, const LibraryEntry *entry) {
    const ReplaySummary *summary = &entry->summary;
    if (entry->kind == ENTRY_RECEIVED || entry->kind == ENTRY_USERS) return entry->name;
    return arena_format(arena, "%s-%" PRId64 "%s", contest_of(arena, summary),
                        summary->is_bare ? (int64_t)summary->seconds : summary->score,
                        summary->is_bare ? "s" : "");
}

const char *replay_library_export(Arena *arena, const char *user_folder, const LibraryEntry *entry,
                                  const char **path) {
    Bytes bytes;
    const char *problem = disk_read_up_to(arena, entry->path, REPLAY_SIZE_LIMIT, &bytes);
    const char *folder = path_join(arena, user_folder, "shared");
    if (!problem) problem = disk_make_folder(folder);
    if (problem) return problem;
    const char *name = exported_name(arena, entry);
    *path = path_join(arena, folder, arena_format(arena, "%s" REPLAY_ENDING, name));
    for (int number = 2; disk_stamp(*path).kind != DISK_MISSING; number++) {
        if (disk_holds(*path, bytes)) return NULL;
        *path = path_join(arena, folder, arena_format(arena, "%s-%d" REPLAY_ENDING, name, number));
    }
    return disk_replace(*path, bytes);
}
