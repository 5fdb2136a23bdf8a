/* The bytes of a replay file. */
#ifndef RUN_REPLAY_FORMAT_H
#define RUN_REPLAY_FORMAT_H

#include "files/file_set.h"
#include "run/recording.h"

#define REPLAY_SIGNATURE "Deltawing replay\n"

enum { REPLAY_SIZE_LIMIT = 128 << 20 };

/* All that a replay holds besides its Recording. */
typedef struct {
    const char *level_name;
    const char *mod_folder; /* where its art and sound may still be, or "" */
    bool in_mod;
    File *files;
    int file_count;

    int motion;            /* the last that was used; the steps themselves do not need it */
    double clock, dropped; /* as the run's report had them */
    uint64_t frames;
    uint64_t last_hash;
} ReplayNotes;

/* Of a Recording under the newest rules. Gives no bytes if they would be more than the limit. */
Bytes replay_encode(Arena *arena, const ReplayNotes *notes, const Recording *recording);

/* NULL on success, or else the cause. The notes point into the bytes. The caller frees the Recording either
 * way. */
const char *replay_decode(Arena *arena, Bytes bytes, ReplayNotes *notes, Recording *recording);

#endif
