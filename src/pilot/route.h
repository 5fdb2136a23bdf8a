/* What `check` asks about the way through a level, and says of it. */
#ifndef PILOT_ROUTE_H
#define PILOT_ROUTE_H

#include "content/content.h"
#include "pilot/proof.h"

Route route_prove(Arena *arena, const Level *level);

/* An error for a blocked route, a warning for one that is too long to prove or undecided, and nothing for the
 * others. */
void route_report(const Route *route, const Level *level, Diagnostics *diagnostics);

/* A route is proved for that one, since a faster ship can fly slowly. */
void route_take_slowest_ship(Level *level);

/* All of those, into the Content's diagnostics. */
Route route_check(Content *content);

#endif
