/* Several replays in one file, in the order that they were played: the run of a mode. It is a short summary,
 * which a list can show without reading further, and then each stage's replay, unchanged. It begins as any
 * replay does, with a format number of its own, so an older Deltawing knows that it needs a newer one.
 *
 * Nearly all of a replay is sprites and actor files that the last stage carried too. So a stage is stored as
 * chunks, each of which is either its bytes or where in the file they have been already. */
#ifndef RUN_REPLAY_SERIES_H
#define RUN_REPLAY_SERIES_H

#include "run/replay_format.h"

enum { SUMMARY_TEXT_LIMIT = 80, SERIES_STAGE_LIMIT = 100000 };

typedef struct {
    uint64_t seed;
    int64_t score;  /* of a whole run; or what was won in a lone stage */
    double seconds; /* likewise */
    int64_t when;   /* in seconds since 1970 */
    Difficulty difficulty;
    int first_stage; /* from 0. It is more only where the run's beginning has been lost */
    int stage_count;
    char mode[SUMMARY_TEXT_LIMIT];  /* or "" for a lone stage */
    char level[SUMMARY_TEXT_LIMIT]; /* the last stage's file, */
    char title[SUMMARY_TEXT_LIMIT]; /* and the name that a player knows it by */
    char ship[SUMMARY_TEXT_LIMIT];
    bool is_coop;
    bool is_won;  /* the last stage was */
    bool is_bare; /* a replay of one level with no summary, so its score, outcome and date are unknown */
} ReplaySummary;

typedef struct {
    ReplaySummary summary;
    Bytes *stages;
} ReplaySeries;

/* These return NULL on success, or else the cause. A bare replay is read as a series of one. */

const char *replay_series_encode(Arena *arena, const ReplaySeries *series, Bytes *bytes);

/* Each stage has its own checksum, which replay_decode checks. */
const char *replay_series_decode(Arena *arena, Bytes bytes, ReplaySeries *series);
const char *replay_series_read(Arena *arena, const char *path, ReplaySeries *series);

/* Reads only the file's beginning, unless it is a bare replay. It gives the file's size even when it fails.
 */
const char *replay_series_peek(Arena *arena, const char *path, ReplaySummary *summary, int64_t *size);

/* Copies as much as fits, in whole letters, and leaves out what cannot be shown. */
void replay_summary_set_text(char field[SUMMARY_TEXT_LIMIT], const char *text);

#endif
