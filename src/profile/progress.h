/* How far the campaign has got: the level to play next, and what is carried into it. Levels and weapons go by
 * name, so this outlives a change to their order. */
#ifndef PROFILE_PROGRESS_H
#define PROFILE_PROGRESS_H

#include "profile/store.h"
#include "profile/team.h"

enum { LEVEL_NAME_LIMIT = 256, SAVED_SHIP_COUNT = 2 };

typedef struct {
    int lives; /* 0 for a fresh ship, and then the rest means nothing */
    int bombs, power, shield;
    char weapon[WORD_LIMIT]; /* "" for the ship's own */
    int parts;
    char parts_from[WORD_LIMIT]; /* the pickup that gave them */
} SavedShip;

typedef struct {
    char level[LEVEL_NAME_LIMIT]; /* as the campaign lists it; "" when there is nothing to continue */
    int difficulty;
    int64_t score;
    char ship[WORD_LIMIT];             /* that is being flown; "" for each level's own */
    SavedShip ships[SAVED_SHIP_COUNT]; /* the second is kept only in co-op */
    int is_ranked;                     /* whether the score may still go into the table */
    int speed;                         /* the slowest that it has been played at, in percent */
} Progress;

extern const StoreForm PROGRESS_FORMS[TEAM_COUNT];

/* For another file that holds a Progress: its first section, and in co-op a [second_ship]. */
void progress_read(Progress *progress, const Document *document, const char *first, Diagnostics *diagnostics);
void progress_write(const Progress *progress, Team team, Draft *draft);

#endif
