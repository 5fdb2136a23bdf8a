/* An endless run that has been left between two stages. Its next stage is made again from the seed, so only
 * what the player has gathered is kept. */
#ifndef PROFILE_SAVED_RUN_H
#define PROFILE_SAVED_RUN_H

#include "profile/progress.h"

enum { SAVED_UPGRADE_LIMIT = 128, SEED_DIGITS = 20 };

typedef struct {
    Progress progress; /* its `level` is not used */
    char seed[SEED_DIGITS + 1];
    int stages_won; /* 0 when there is nothing to continue */
    int has_chosen; /* the upgrade that the last of them earned */
    int64_t milliseconds;
    char upgrades[SAVED_UPGRADE_LIMIT][WORD_LIMIT];
    int upgrade_count;
} SavedRun;

/* The endless run and the daily one each have their own. */
typedef enum { RUN_SLOT_ENDLESS, RUN_SLOT_DAILY } RunSlot;

enum { RUN_SLOT_COUNT = RUN_SLOT_DAILY + 1 };

extern const StoreForm SAVED_RUN_FORMS[RUN_SLOT_COUNT][TEAM_COUNT];

#endif
