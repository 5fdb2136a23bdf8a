/* The computer as a player. It sees the World and answers with an Input, like a person at the keys. */
#ifndef PILOT_AUTOPILOT_H
#define PILOT_AUTOPILOT_H

#include "game/world.h"

typedef struct Autopilot Autopilot;

Autopilot *autopilot_create(Arena *arena, const Level *level);

/* Call before every step. It takes the Autopilot as `void *` so that it can be a Run's pilot. */
Input autopilot_play(void *autopilot, const World *world);

#endif
