/* Proves that a scrolling level can be flown. In the bare level, it
 * searches for a way through at the ship's real speed, and then flies that way through world_step to make
 * sure. */
#ifndef PILOT_ROUTE_H
#define PILOT_ROUTE_H

#include "pilot/bare_level.h"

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

Route route_prove(Arena *arena, const Level *level);

/* An error for a blocked route, a warning for one that is too long to prove or undecided, and nothing for the
 * others. */
void route_report(const Route *route, const Level *level, Diagnostics *diagnostics);

/* For a level that can be flown from its start: warns of each checkpoint from which it cannot. */
void route_check_checkpoints(const Level *level, Diagnostics *diagnostics);

#endif
