/* Passing checkpoints, and going back to one. */
#ifndef GAME_CHECKPOINTS_H
#define GAME_CHECKPOINTS_H

#include "game/start.h"
#include "game/step.h"

/* Clears the sky and mends the rock, and puts the players, the view and what is in it at this start. The
 * tally is left alone. */
void checkpoint_set_scene(const Step *step, const StartState *start);

void pass_checkpoints(const Step *step);

/* For when no ship is left flying. Those who have a life left come back. */
void checkpoint_go_back(const Step *step);

#endif
