/* What the autopilot reckons it costs to be at one of the grid's inner corners: much in rock or a hurtful
 * field, a little near them, and nothing in the open. */
#ifndef PILOT_TOLLS_H
#define PILOT_TOLLS_H

#include "content/level.h"

typedef struct {
    float cost;
    bool is_near_harm;
} Toll;

/* For going through a corner the way that the view is going, and for coming to it from the side. */
Toll tolls_passing(const Level *level, int column, int row);
float tolls_sidestepping(const Level *level, int column, int row);

/* The EFFECT_BITs at a box's corners, and the middles of it and its sides. */
uint32_t tolls_fields_under(const Level *level, Box box);

#endif
