/* The computer as it plays a paddle. It moves by the same input as a person, takes time to react, and
 * misjudges a fast ball more than a slow one, so it can be beaten. */
#ifndef GAME_OPPONENT_H
#define GAME_OPPONENT_H

#include "game/step.h"

PlayerInput opponent_play(const Step *step, Paddle *paddle);

#endif
