/* The rules have a version, and a replay is played by those that it was recorded under. This folder holds all
 * that older versions did differently. Nothing in it takes part in a new game, so a reader can skip it, and
 * take every `quirk` in game/ to be false. */
#ifndef GAME_OLD_RULES_RULES_H
#define GAME_OLD_RULES_RULES_H

#include "content/level.h"

enum { RULES_VERSION = 2 }; /* of the newest */

typedef enum {
    RULES_NEWEST,
    RULES_1,
    RULES_1_UNLIMITED, /* as replay format 1 had them, before there was an allowance */
} Rules;

typedef struct {
    int version;

    /* Faults. */
    bool has_allowance;         /* costly shots vanish: see allowance.h */
    bool has_fixed_batches;     /* so a homing shot may steer by enemies that an earlier shot destroys */
    bool lets_actors_into_rock; /* a bouncer that overlaps rock flies through it; a crawler looks only down */
    bool forgets_line_of_fire;  /* what was launched takes its kind's heading, on a path or in a new phase */
    bool unseen_boss_holds_view; /* however far above or below the view it is */
    bool drops_far_parts;        /* they go with an owner that has left the view, even while they are in it */
    bool cuts_hints_short;       /* a new one takes the place of the last at once */
    bool pays_twice;             /* for a stretch that is flown again, in points and in lives */

    /* What came of shooter and Pong being two games. */
    bool reorders_enemy_shots; /* in a stage, the last takes the place of one that is spent */
    bool has_separate_bolts; /* in a court, shots end at the view's very edge, but can break bricks beyond */
    bool releases_after_points; /* what waits for a point comes in the step that wins it, and not the next */
    bool has_flat_rallies;      /* a return scores the same each time, and leaves the multiplier alone */
} Quirks;

const Quirks *rules_quirks(Rules rules);

/* Takes out of a level, once it is loaded, what these rules took no notice of. */
void rules_adapt_level(Rules rules, Level *level);

#endif
