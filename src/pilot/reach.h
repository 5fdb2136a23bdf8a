/* Everywhere that the ship can have got to, unhurt, one slice of time after another. Heights are a ladder of
 * closely spaced rungs, and along each rung the places are kept exactly, as stretches of x. A move counts
 * only when a whole rectangle round it is free, so whatever is found can really be flown. In a level that
 * climbs, the ladder goes up and down with the view. */
#ifndef PILOT_REACH_H
#define PILOT_REACH_H

#include "content/level.h"

enum { RUNGS_PER_SLICE = 4 }; /* how many the ship can climb in a full slice */

typedef struct {
    double from, to;
} Stretch;

typedef struct {
    Stretch *items; /* from left to right */
    int count;
} Stretches;

/* The rungs that can be reached, and where. */
typedef struct {
    int first_rung, rung_count;
    Stretches *rungs;
} Reach;

typedef struct {
    Vec2 before, after; /* the view's corner, with no height unless the level climbs */
    double range;       /* how far the ship can fly in it */
} Slice;

typedef struct {
    Arena *arena;
    const Grid *grid;
    double top_rung_y, rung_gap;
    int rung_count;
    Stretch on_screen;     /* where the ship's centre may be, from the view's left edge */
    Stretches *free_bands; /* worked out when first asked for */
    int most_band_rows;
} Airspace;

typedef struct {
    int rung;
    double x;
    double lift; /* of the ladder */
} Foothold;

/* The ladder is laid so that `start` is on it; *first is that place, moved just clear of the rock. */
Airspace airspace_create(Arena *arena, const Level *level, double rung_gap, Vec2 start, Vec2 view,
                         Foothold *first);
void airspace_keep_one_rung(Airspace *airspace, Foothold *first); /* where there is no need to climb */
Vec2 airspace_point(const Airspace *airspace, Foothold foothold);

Reach reach_at(Arena *arena, Foothold foothold);
Reach reach_after(Arena *arena, Airspace *airspace, const Reach *before, Slice slice);
Reach reach_copy(Arena *arena, const Reach *reach);
int reach_size(const Reach *reach); /* its stretches and rungs: a measure of the work that it takes */
double reach_farthest_x(const Reach *reach);

/* A place in `before` from which `goal` is reached in this slice, in the open if there is a choice. */
Foothold reach_step_back(Airspace *airspace, const Reach *before, Slice slice, Foothold goal);

#endif
