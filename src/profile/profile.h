/* What is kept of a player between runs: settings, progress and scores. A change takes effect here whether or
 * not it can be saved. */
#ifndef PROFILE_PROFILE_H
#define PROFILE_PROFILE_H

#include "profile/reached.h"
#include "profile/saved_run.h"
#include "profile/scores.h"
#include "profile/settings.h"

typedef struct {
    const char *folder; /* NULL when the system gives none */
    Settings settings;  /* in force. What is written here directly lasts for this run, and is never saved */
    Progress progress[TEAM_COUNT];
    SavedRun runs[RUN_SLOT_COUNT][TEAM_COUNT];
    Reached reached;
    Scores scores[TEAM_COUNT], first_edition[TEAM_COUNT];

    Arena trouble_arena;
    Diagnostics trouble; /* what the player has not been told yet */
} Profile;

/* The folder must outlast it, and it must not be moved. */
void profile_open(Profile *profile, const char *folder);
void profile_forget_trouble(Profile *profile); /* which is all that closing it takes */

/* Each saves its own change and no other, so what another copy has saved meanwhile stays. */
void profile_set(Profile *profile, Setting setting, int value);
void profile_choose_ship(Profile *profile, const char *name);
void profile_bind(Profile *profile, const Bindings *bindings);
void profile_advance(Profile *profile, Team team, const Progress *progress);
void profile_save_run(Profile *profile, RunSlot slot, Team team, const SavedRun *run);
void profile_reach(Profile *profile, const Reach *reach);

/* Merges the scores here with those in the file, in both directions. */
void profile_save_scores(Profile *profile, Team team);

/* Puts a score in the table, if it is high enough, and saves it. With no name, it gets the one used last. */
void profile_add_score(Profile *profile, Team team, Score *score);

/* The name on the latest score of either edition, or "". */
const char *profile_latest_name(const Profile *profile, Team team);

#endif
