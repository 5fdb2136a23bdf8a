/* A replay file: a Recording, and the files that its level was played with, so that it plays the same after
 * the level is edited and where the mod is missing. replay_files.h says which it leaves out. */
#ifndef RUN_REPLAY_H
#define RUN_REPLAY_H

#include "content/content.h"
#include "run/replay_series.h"
#include "run/run.h"

#define REPLAY_ENDING ".replay"

/* NULL on success, or else the cause. A failure leaves what was at `path` whole. */
const char *replay_save(const Run *run, const Content *content, const char *path);

/* Which stage of which run a level is. */
typedef struct {
    const char *mode;
    uint64_t seed; /* the run's, which need not be this level's */
    int index;     /* from 0 */
} SeriesPlace;

/* The same for one stage of a mode's run, whose World has the run's score and time so far. It takes the place
 * of any stages from its index on. Where the file lacks this run's earlier stages, it begins afresh. */
const char *replay_append(const Run *run, const Content *content, const char *path, SeriesPlace place);

/* The Run as a series of one stage, with what was won in it. NULL on success, or else the cause. */
const char *replay_as_series(Arena *arena, const Run *run, const Content *content, ReplaySeries *series);

/* Why a replay could not be saved here, or NULL: for asking before there is anything to lose. */
const char *replay_check_destination(const char *path);

bool replay_is_file(const char *path);

/* A replay file of either kind, read whole. So it plays on when the file is replaced by a later run. */
typedef struct {
    Arena arena;
    const char *path, *game_folder;
    ReplaySeries series;
} Replay;

/* False, and reported, when the file cannot be used. There is then nothing to free. */
bool replay_read(Replay *replay, const char *path, const char *game_folder, Diagnostics *diagnostics);
void replay_free(Replay *replay);

/* Opens the Run with one stage's Recording and its World at the start, and gives the Content. The caller
 * frees both. NULL, and reported, when the stage cannot be used. */
Content *replay_open_stage(Run *run, uint64_t *last_hash, const Replay *replay, int index,
                           Diagnostics *diagnostics);

/* Both at once, for a file's first or only stage. */
Content *replay_open(Run *run, uint64_t *last_hash, const char *path, const char *game_folder,
                     Diagnostics *diagnostics);

/* Plays all of an opened replay. Gives the first step found to differ, where it stops; or NONE. */
int replay_verify(Run *run, uint64_t last_hash);

#endif
