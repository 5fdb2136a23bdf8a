/* The bytes of a replay file. */
#ifndef RUN_REPLAY_FORMAT_H
#define RUN_REPLAY_FORMAT_H

#include "files/file_set.h"
#include "run/recording.h"

#define REPLAY_SIGNATURE "Deltawing replay\n"
#define REPLAY_IS_DAMAGED "this replay is damaged: its bytes are not those that were written"

enum { REPLAY_SIZE_LIMIT = 128 << 20 };

typedef enum {
    KEPT_MISSING, /* there was no such file */
    KEPT_WHOLE,
    KEPT_REFUSED, /* there was one, and it was of no use */
    KEPT_OUTSIDE, /* it may be private, so the replay says only where it was */
} Keeping;

/* The answer that the level got when it asked for a file. */
typedef struct {
    const char *name, *path;
    Keeping keeping;
    Bytes bytes;
    const char *outside_path; /* these two are for KEPT_OUTSIDE */
    uint64_t checksum;
} ReplayFile;

/* All that a replay holds besides its Recording. */
typedef struct {
    const char *level_name;
    const char *ship;       /* that was chosen, or "" */
    const char *mod_folder; /* where its art and sound may still be, or "" */
    bool in_mod;
    ReplayFile *files;
    int file_count;

    int motion;            /* the last that was used; the steps themselves do not need it */
    double clock, dropped; /* as the run's report had them */
    uint64_t frames;
    uint64_t last_hash;
} ReplayNotes;

/* These return NULL on success, or else the cause. */

/* Of a Recording under the newest rules. */
const char *replay_encode(Arena *arena, const ReplayNotes *notes, const Recording *recording, Bytes *bytes);

/* The notes point into the bytes. The caller frees the Recording either
 * way. */
const char *replay_decode(Arena *arena, Bytes bytes, ReplayNotes *notes, Recording *recording);

/* Only where in the bytes its files are, and quickly. Of a damaged replay it may find any or none. */
void replay_find_files(Arena *arena, Bytes bytes, ReplayNotes *notes);

#endif
