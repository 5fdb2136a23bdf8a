/* What comes of hurting an enemy. Shots, blasts, bombs and ramming all end here, so armour stops them all,
 * and each scores and leaves drops in the same way. */
#ifndef GAME_DAMAGE_H
#define GAME_DAMAGE_H

#include "game/step.h"

void damage_enemy(const Step *step, Actor *actor, int damage, Vec2 at);

#endif
