/* What a pickup gives. */
#ifndef GAME_GIFTS_H
#define GAME_GIFTS_H

#include "game/step.h"

void gifts_take(const Step *step, Player *player, Actor *actor);

#endif
