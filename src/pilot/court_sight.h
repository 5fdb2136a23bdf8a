/* What a pilot that is docked in a paddle takes in: the height that it would like to be at. */
#ifndef PILOT_COURT_SIGHT_H
#define PILOT_COURT_SIGHT_H

#include "pilot/sight.h"

void court_sight_take(Sight *sight, const World *world, const Level *level, int player);

#endif
