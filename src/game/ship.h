/* What being hurt costs a player's ship. */
#ifndef GAME_SHIP_H
#define GAME_SHIP_H

#include "game/player.h"
#include "game/step.h"

/* Does nothing while the ship is safe. One that is docked has its paddle stunned instead. */
void ship_hurt(const Step *step, Player *player, int damage, Vec2 at);
void ship_crush(const Step *step, Player *player);

#endif
