/* Proves that a scrolling level can be flown. In the bare level, it searches for a way through at the ship's
 * real speed, and then flies that way through world_step to make sure. It goes a little at a time, so
 * that the editor can work at it between frames. */
#ifndef PILOT_PROOF_H
#define PILOT_PROOF_H

#include "game/start.h"
#include "pilot/bare_level.h"

#define PROOF_WORK_LIMIT 6e7 /* stretches reached, over all slices: about half a minute */

typedef enum {
    ROUTE_NOT_NEEDED, /* the level does not scroll */
    ROUTE_FOUND,
    ROUTE_BLOCKED,
    ROUTE_TOO_LONG,  /* the search would take minutes */
    ROUTE_UNDECIDED, /* it hangs on when a signal comes */
} RouteVerdict;

typedef struct {
    RouteVerdict verdict;
    Vec2 *points; /* the ship's centre; when blocked, as far as it gets */
    int point_count;
    double seconds;     /* that it takes to fly */
    int blocked_column; /* the first that the ship's centre cannot reach */
    int blocked_row;    /* where it comes nearest */
    bool trusts_doors;  /* it was found with some doors taken to be open */
    Doubt doubt;        /* why it is undecided */
} Route;

typedef struct Proof Proof;

/* It and its Route are in the arena. The level must last as long. */
Proof *proof_begin(Arena *arena, const Level *level, StartState start);

/* NULL until it is over. */
const Route *proof_advance(Proof *proof);

void proof_abandon(Proof *proof); /* one that is not over */
double proof_work(const Proof *proof);

#endif
