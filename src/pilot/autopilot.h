/* The computer as a player. It sees the World and answers with an Input, like a person at the keys. */
#ifndef PILOT_AUTOPILOT_H
#define PILOT_AUTOPILOT_H

#include "game/world.h"

typedef struct Autopilot Autopilot;

Autopilot *autopilot_create(Arena *arena, const Level *level);

/* From now on it sees this late, and is clumsy in other ways too: see handicap.h. 0 changes nothing. */
void autopilot_handicap(Autopilot *pilot, Arena *arena, double reaction_seconds);

/* From now on it only shoots and dodges. */
void autopilot_forbid_guard(Autopilot *pilot);

/* Call before every step. It plays for everyone on the left. It takes the Autopilot as `void *` so that it
 * can be a Run's pilot. */
Input autopilot_play(void *autopilot, const World *world);

#endif
