/* When a level is won or lost. */
#ifndef GAME_OUTCOME_H
#define GAME_OUTCOME_H

#include "game/step.h"

void judge_outcome(const Step *step);

#endif
