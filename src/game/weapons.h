/* Who fires when: ships, paddles and enemies, each through gun.h. */
#ifndef GAME_WEAPONS_H
#define GAME_WEAPONS_H

#include "game/step.h"

void fire_weapons(const Step *step, Side side);

#endif
