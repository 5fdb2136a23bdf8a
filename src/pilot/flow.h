/* A map of how good each place in a level is for getting to its end: far from harm, and not in a dead end. */
#ifndef PILOT_FLOW_H
#define PILOT_FLOW_H

#include "pilot/route.h"

typedef struct {
    int columns, rows; /* of the grid's inner corners: a ship centred on one covers just four cells */
    Vec2 spacing;
    float *regrets;
    bool *is_near_harm;
    Route route; /* only where the view turns, since the costs are for going from left to right */
} Flow;

Flow flow_create(Arena *arena, const Level *level);

/* Where the route has the ship by the time that the view has gone this far, or NULL if there is none. */
const Vec2 *flow_guide(const Flow *flow, double way);

/* How much worse it is to be here than at the best height for this x. */
double flow_regret(const Flow *flow, Vec2 at);

/* False when no rock and no hurtful field is within reach of a ship here. */
bool flow_is_near_harm(const Flow *flow, Vec2 at);

#endif
