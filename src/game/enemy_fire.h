/* When enemies fire: only in view, never at point-blank range, and never without warning. */
#ifndef GAME_ENEMY_FIRE_H
#define GAME_ENEMY_FIRE_H

#include "game/step.h"

/* A gun that may fire always has this long to go first, and the view makes it glow for that time. */
#define WARNING_SECONDS 0.4

void enemy_fire_step(const Step *step);

Vec2 enemy_muzzle(const Level *level, const Actor *actor, Vec2 at);

#endif
