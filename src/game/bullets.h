/* Flies bullets. Each is swept along its whole move against scenery and against what it may hit, and stops at
 * whichever comes first, so nothing tunnels at any speed or length of step. */
#ifndef GAME_BULLETS_H
#define GAME_BULLETS_H

#include "game/step.h"

void bullets_fly_at_enemies(const Step *step);
void bullets_fly_at_ship(const Step *step);

#endif
