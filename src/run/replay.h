/* A replay file: a Recording, and the files that its level was played with, so that it plays the same after
 * the level is edited and where the mod is missing. replay_files.h says which it leaves out. */
#ifndef RUN_REPLAY_H
#define RUN_REPLAY_H

#include "content/content.h"
#include "run/run.h"

#define REPLAY_ENDING ".replay"

/* NULL on success, or else the cause. A failure leaves what was at `path` whole. */
const char *replay_save(const Run *run, const Content *content, const char *path);

/* Why a replay could not be saved here, or NULL: for asking before there is anything to lose. */
const char *replay_check_destination(const char *path);

bool replay_is_file(const char *path);

/* Opens the Run with the replay's Recording and its World at the start, and gives the Content. The caller
 * frees both. NULL, and reported, when the replay cannot be used. */
Content *replay_open(Run *run, uint64_t *last_hash, const char *path, const char *game_folder,
                     Diagnostics *diagnostics);

/* Plays all of an opened replay. Gives the first step found to differ, where it stops; or NONE. */
int replay_verify(Run *run, uint64_t last_hash);

#endif
