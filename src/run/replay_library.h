/* The replays in the user's folder:
 *
 *     last.replay   the last level played
 *     runs/         what the game keeps: bests, each mode's latest run, and copies of dropped replays
 *     replays/      the user's own, which are only ever read
 *
 * A file in runs/ is the game's if it has the very name that the game would give it. Only those are ever
 * replaced or removed. */
#ifndef RUN_REPLAY_LIBRARY_H
#define RUN_REPLAY_LIBRARY_H

#include "run/replay.h"

#define LIBRARY_KEPT "runs"
#define LIBRARY_USERS "replays"

#define MODE_ENDLESS "endless"
#define MODE_DAILY "daily"
#define MODE_RUSH "boss-rush"

/* The most that the game's own files in runs/ come to. */
enum { LIBRARY_FILE_LIMIT = 200, LIBRARY_BYTE_LIMIT = 128 << 20 };

/* The game's own kinds come first, in the order that they are removed to make room. */
typedef enum {
    ENTRY_DAILY_BEST,
    ENTRY_RECEIVED,
    ENTRY_STAGE_BEST,
    ENTRY_MODE_BEST,
    ENTRY_LATEST_RUN,
    ENTRY_LAST_LEVEL,
    ENTRY_USERS,
} EntryKind;

typedef struct {
    const char *path;
    const char *name;    /* of the file as its owner knows it, without the ending */
    const char *problem; /* why it cannot be used, or NULL */
    ReplaySummary summary;
    int64_t size;
    int64_t kept_at; /* in seconds since 1970, or 0 */
    EntryKind kind;
} LibraryEntry;

typedef struct {
    LibraryEntry *entries;
    int count;
} Library;

/* Loads no level. `user_folder` may be NULL, here alone. */
Library replay_library_list(Arena *arena, const char *user_folder);
LibraryEntry replay_library_entry(Arena *arena, const char *user_folder, const char *path);

const char *replay_library_last_path(Arena *arena, const char *user_folder);
const char *replay_library_latest_path(Arena *arena, const char *user_folder, const char *mode, bool is_coop);

/* Where the best is kept of the mode or level, difficulty and team that this names; and for a daily, seed. */
const char *replay_library_best_path(Arena *arena, const char *user_folder, const ReplaySummary *summary);

/* These return NULL on success, or else the cause. Each makes room for what it has written. */

/* Keeps the series if it beats the best of its kind: by score, or in a boss rush by winning in less time. */
const char *replay_library_offer(Arena *arena, const char *user_folder, const ReplaySeries *series,
                                 bool *is_best);

/* Puts a finished level in its mode's latest run. */
const char *replay_library_append(Arena *arena, const char *user_folder, const Run *run,
                                  const Content *content, SeriesPlace place);

/* Copies a friend's replay in, unless the same bytes are here already. */
const char *replay_library_receive(Arena *arena, const char *user_folder, const char *path);

/* Copies it to shared/, under a name that says what it is. */
const char *replay_library_export(Arena *arena, const char *user_folder, const LibraryEntry *entry,
                                  const char **path);

/* Removes the game's own files, but for `spared`, until they are within these limits. */
void replay_library_trim(const char *user_folder, const char *spared, int file_limit, int64_t byte_limit);

#endif
