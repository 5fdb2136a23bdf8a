/* A map of how good each place in a level is for getting to its end: far from harm, and not in a dead end. */
#ifndef PILOT_FLOW_H
#define PILOT_FLOW_H

#include "content/level.h"

typedef struct {
    int columns, rows; /* of the grid's inner corners: a ship centred on one covers just four cells */
    Vec2 spacing;
    float *regrets;
    bool *is_near_harm;
} Flow;

Flow flow_create(Arena *arena, const Level *level);

/* How much worse it is to be here than at the best height for this x. */
double flow_regret(const Flow *flow, Vec2 at);

/* False when no rock and no hurtful field is within reach of a ship here. */
bool flow_is_near_harm(const Flow *flow, Vec2 at);

#endif
