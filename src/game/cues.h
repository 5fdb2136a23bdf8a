/* What a cue does when it is set off. */
#ifndef GAME_CUES_H
#define GAME_CUES_H

#include "game/step.h"

void cue_set_off(const Step *step, int index);

/* Only what outlasts the moment, for a World that starts beyond it. */
void cue_leave_its_mark(const Step *step, int index);

#endif
