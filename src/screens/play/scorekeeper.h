/* What a game leaves in the profile. Only the campaign, begun from the title, saves progress and high scores;
 * it and practice both set a level's best. Any help from outside the rules leaves a game unranked. */
#ifndef SCREENS_PLAY_SCOREKEEPER_H
#define SCREENS_PLAY_SCOREKEEPER_H

#include "content/mod.h"
#include "profile/profile.h"
#include "run/run.h"

typedef enum {
    PURPOSE_TRIAL, /* a mod, or anything that was named on the command line: nothing is kept */
    PURPOSE_MATCH, /* one game of Pong */
    PURPOSE_DRILL, /* practice from part of the way along, which sets no best */
    PURPOSE_PRACTICE,
    PURPOSE_CAMPAIGN,
    PURPOSE_ENDLESS, /* this and those after it are modes: a run of levels, with one score and one time */
    PURPOSE_DAILY,
    PURPOSE_RUSH,
} Purpose;

typedef struct {
    Purpose purpose;
    Team team;
    const char *unranked_by; /* what keeps the score from counting, or NULL */
    int speed;               /* the slowest so far, in percent */
    int64_t opening_score;   /* of this level */
    bool is_level_best;
    Score best; /* of all this game's continues, until it has been given a name */
} Scorekeeper;

Scorekeeper scorekeeper_open(Purpose purpose, Team team);

/* For a game that goes on from a saved one. */
void scorekeeper_resume(Scorekeeper *keeper, const Progress *progress);

/* At each start or restart of a level. A score that begins from nothing begins with a clean sheet,
 * except in a mode, whose ships, upgrades and clock are carried on whatever the score. */
void scorekeeper_begin_level(Scorekeeper *keeper, int64_t score);

/* Whether a score that would have counted no longer does. */
bool scorekeeper_has_forfeited(const Scorekeeper *keeper);

/* Whether it has had no help, and has been played at full speed. */
bool scorekeeper_is_ranked(const Scorekeeper *keeper);

/* Whether a level that has ended like this may be its stage's best. */
bool scorekeeper_counts_level(const Scorekeeper *keeper, const World *world);

/* All that the Run's ships carry, to go on at the level of this name. */
Progress scorekeeper_carried(const Scorekeeper *keeper, const Run *run, const char *next_level);

/* Opens the beacons and bosses that have been come to, for practice. */
void scorekeeper_note_reach(const Scorekeeper *keeper, Profile *profile, Reach reach, const Mod *mod,
                            int index);

/* When the Run has been won, lost or given up; `index` is its level's, in the mod. */
void scorekeeper_end_level(Scorekeeper *keeper, Profile *profile, const Run *run, const Mod *mod, int index);

#endif
