/* Passing checkpoints, and coming back after a lost life: beside the other ship if that is still flying, and
 * otherwise at the last checkpoint. */
#ifndef GAME_CHECKPOINTS_H
#define GAME_CHECKPOINTS_H

#include "game/start.h"
#include "game/step.h"

/* Clears the sky and mends the rock, and puts the players, the view and what is in it at this start. The
 * tally is left alone. */
void checkpoint_set_scene(const Step *step, const StartState *start);

/* Passing one gives a life to a player who has none left. */
void pass_checkpoints(const Step *step);

/* For a player whose wreck has burnt out, and who has a life left. */
void checkpoint_rejoin(const Step *step, int player);

/* For when no ship is left flying. Those who have a life left come back. */
void checkpoint_go_back(const Step *step);

#endif
