/* Cues' lines are shown one at a time, in the order that they came. */
#ifndef GAME_TALK_H
#define GAME_TALK_H

#include "game/step.h"

/* False if it has no line for these players, or too many are waiting. */
bool talk_add(const Step *step, int cue);

/* Moves on from a line that has had its turn, and sends its cue's signal. */
void talk_take_turns(const Step *step);

#endif
