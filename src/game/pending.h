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

/* Whether enemies are on their way, with nothing more for the players to do. */
bool pending_has_foes(const World *world, const Level *level);

#endif
