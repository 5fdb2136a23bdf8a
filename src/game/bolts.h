/* What paddles fire. A bolt breaks a brick, knocks back a ball that is coming its way, and stuns the other
 * paddle. */
#ifndef GAME_BOLTS_H
#define GAME_BOLTS_H

#include "game/step.h"

/* Fires this side's gun and flies its bolts, once the balls and paddles have moved. */
void bolts_step(const Step *step, int side, bool trigger);

#endif
