/* Opening and closing the rock that is marked as a door. */
#ifndef GAME_DOORS_H
#define GAME_DOORS_H

#include "game/step.h"

/* As each is when the level begins. */
void doors_reset(const Step *step);

/* `field` is the door's kind, or NONE. */
void door_move(const Step *step, int field, bool is_opening);

#endif
