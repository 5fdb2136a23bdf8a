/* Balls, drones and paddles that have `wipes` clear away the enemies' shots near them, but for gold ones. */
#ifndef GAME_WIPING_H
#define GAME_WIPING_H

#include "game/step.h"

/* After the shots have flown. */
void wipe_shots(const Step *step);

#endif
