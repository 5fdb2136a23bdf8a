/* When enemies fire: only in view, never at point-blank range, and never without warning. */
#ifndef GAME_ENEMY_FIRE_H
#define GAME_ENEMY_FIRE_H

#include "game/gun.h"

/* A gun that may fire always has this long to go first, and the view makes it glow for that time. */
#define WARNING_SECONDS 0.4

void enemy_fire_step(const Step *step);

/* What it fires as it is destroyed, if anything. */
void enemy_fire_last_shot(const Step *step, const Actor *actor);

/* Its weapon at this difficulty, or NONE. */
int enemy_weapon(const World *world, const Level *level, const Actor *actor);

Vec2 enemy_muzzle(const Level *level, const Actor *actor, Vec2 at);

/* What it is aiming at: a ship, or the place that it has marked. */
Vec2 enemy_target(const World *world, const Actor *actor);

/* How many shots it has taken aim for, which is 0 unless it is giving a warning; and the line of each. */
int enemy_warned_shots(const World *world, const Level *level, const Actor *actor);
Barrel enemy_line_of_fire(const World *world, const Level *level, const Actor *actor, int shot);

#endif
