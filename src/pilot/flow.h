/* A map of how good each place in a level is for getting to its end: far from harm, and not in a dead end.
 * The places are the grid's inner corners, since a ship centred on one covers just four cells. */
#ifndef PILOT_FLOW_H
#define PILOT_FLOW_H

#include "content/level.h"

/* A part of the view's track that goes one way. Its corners lie in ranks, one after another along that way.
 */
typedef struct {
    double way; /* where it begins: see track.h */
    bool is_upright;
    int first_rank, step, rank_count; /* columns, or rows if it is upright; the step is 1 or -1 */
    int first_file, file_count;       /* across them */
    float *regrets;
} Passage;

typedef struct {
    int columns, rows;
    Vec2 spacing;
    bool *is_clear;
    Passage *passages;
    int passage_count;
} Flow;

Flow flow_create(Arena *arena, const Level *level);

/* The one that the view is in when it has gone this far. */
const Passage *flow_passage(const Flow *flow, double way);

/* How much worse it is to be here than at the best place in the same rank. */
double flow_regret(const Flow *flow, const Passage *passage, Vec2 at);

/* False when no rock and no hurtful field is within reach of a ship here. */
bool flow_is_near_harm(const Flow *flow, Vec2 at);

#endif
