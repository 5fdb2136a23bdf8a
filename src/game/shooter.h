/* The rules of a shooter level. A step moves everything, then sweeps those moves against one another, and
 * last settles what came of it. */
#ifndef GAME_SHOOTER_H
#define GAME_SHOOTER_H

#include "game/step.h"

void shooter_start(const Step *step, const StartState *start);
void shooter_step(Step *step, PlayerInput input);

#endif
