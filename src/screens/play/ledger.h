/* What a game leaves in the profile. Only the campaign, begun from the title, saves progress and high scores;
 * it and practice both set a level's best. Any help from outside the rules leaves a game unranked. */
#ifndef SCREENS_PLAY_LEDGER_H
#define SCREENS_PLAY_LEDGER_H

#include "content/mod.h"
#include "profile/profile.h"
#include "run/run.h"

typedef enum {
    PURPOSE_TRIAL, /* a mod, or anything that was named on the command line: nothing is kept */
    PURPOSE_MATCH, /* one game of Pong */
    PURPOSE_PRACTICE,
    PURPOSE_CAMPAIGN,
} Purpose;

typedef struct {
    Purpose purpose;
    const char *unranked_by; /* what keeps the score from counting, or NULL */
    int speed;               /* the slowest so far, in percent */
    int64_t opening_score;   /* of this level */
    bool is_level_best;
    Score best; /* of all this game's continues, until it has been given a name */
} Ledger;

Ledger ledger_open(Purpose purpose);

/* At each start or restart of a level. A score that begins from nothing begins with a clean sheet. */
void ledger_begin(Ledger *ledger, int64_t score);

/* When the Run has been won or lost; `index` is its level's, in the mod. */
void ledger_settle(Ledger *ledger, Profile *profile, const Run *run, const Mod *mod, int index);

/* The level that saved progress goes on from, or NONE; and the start there, with what was carried. */
int ledger_saved_level(const Progress *progress, const Mod *campaign);
StartState ledger_resume(Ledger *ledger, const Progress *progress, const Level *level, int index,
                         int level_count);

/* Gives a fresh ship the power that one would have gathered by this level. */
StartState ledger_outfit(StartState start, const Level *level, int index, int level_count);

/* Puts a score in the table, and saves it. With no name, it gets the one that was used last. */
void ledger_enter(Profile *profile, Score *score);

#endif
