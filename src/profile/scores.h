/* The campaign's high scores, and the most that each of its levels has given, for each difficulty. */
#ifndef PROFILE_SCORES_H
#define PROFILE_SCORES_H

#include "content/difficulty.h"
#include "profile/progress.h"

enum { TABLE_LENGTH = 10, NAME_LENGTH = 10, NAME_LIMIT = 4 * NAME_LENGTH + 1, BEST_CAPACITY = 192 };

typedef struct {
    int difficulty;
    char name[NAME_LIMIT];
    int64_t points;
    int stage; /* that was reached, from 1 */
    int is_finished;
    int speed;    /* the slowest that it was played at, in percent */
    int64_t when; /* in seconds since 1970 */
} Score;

typedef struct {
    Score rows[TABLE_LENGTH]; /* the highest first, and of equals the earliest */
    int count;
} ScoreTable;

typedef enum { GRADE_NONE, GRADE_C, GRADE_B, GRADE_A, GRADE_S } Grade;
typedef enum { MEDAL_SWEEP, MEDAL_RALLY, MEDAL_UNHURT } Medal;

enum { MEDAL_COUNT = MEDAL_UNHURT + 1 };

typedef struct {
    char level[LEVEL_NAME_LIMIT];
    int difficulty;
    int64_t points;
    int grade;               /* a Grade */
    int medals[MEDAL_COUNT]; /* whether each has been won, on any flight */
} LevelBest;

typedef struct {
    ScoreTable tables[DIFFICULTY_COUNT];
    LevelBest bests[BEST_CAPACITY];
    int best_count;
} Scores;

/* The first edition had other levels, so its scores are kept apart. Their files are read and never written.
 */
extern const StoreForm SCORES_FORMS[TEAM_COUNT], FIRST_EDITION_FORMS[TEAM_COUNT];

const ScoreTable *scores_table(const Scores *scores, int difficulty);

/* The row that a score has or would get, from 0; TABLE_LENGTH when it is too low. */
int scores_rank(const Scores *scores, const Score *score);

/* Adding what is there already changes nothing, so merging is only adding. */
void scores_add(Scores *scores, const Score *score);
void scores_add_best(Scores *scores, const LevelBest *best);
void scores_merge(Scores *scores, const Scores *others);

/* It has no points for a level that has not been won. */
LevelBest scores_best(const Scores *scores, const char *level, int difficulty);

/* The name on the latest score, or "". */
const char *scores_latest_name(const Scores *scores);

#endif
