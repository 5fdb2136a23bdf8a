/* Placements that the view has reached, and that wait for something more: a signal, a delay, their next turn,
 * or in a level that climbs, their row to come into view. */
#ifndef GAME_PENDING_H
#define GAME_PENDING_H

#include "game/step.h"

/* Sets it off, or has it wait. */
void pending_admit(const Step *step, int placement_index);

/* Each takes one look a step, so no chain of signals can hold the step up. Then detours and lines have their
 * turn. */
void deliver_signals(const Step *step);

/* Whether something is about to be set off, with nothing more for the players to do. */
bool pending_is_under_way(const World *world, const Level *level);

/* All that must be out of view for the placement to be, with its parts. */
Box pending_bounds(const Level *level, const Placement *placement);

bool pending_brings_boss(const Level *level, const Placement *placement);

#endif
