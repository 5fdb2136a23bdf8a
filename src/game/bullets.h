/* Flies bullets. Each is swept along its whole move against scenery and against what it may hit, and stops at
 * whichever comes first, so nothing tunnels at any speed or length of step. */
#ifndef GAME_BULLETS_H
#define GAME_BULLETS_H

#include "game/step.h"

/* Those that this side has fired. */
void fly_bullets(const Step *step, Side side);

#endif
