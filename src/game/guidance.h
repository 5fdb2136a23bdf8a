/* Shots that do not just fly straight: those that home in, and those that roll along the ground. */
#ifndef GAME_GUIDANCE_H
#define GAME_GUIDANCE_H

#include "game/step.h"

/* The direction from here to the nearest enemy in view, or straight ahead. */
Vec2 guidance_aim(const Step *step, Vec2 from);

/* Turns a homing bullet for this step: an enemy's towards the ship, the ship's towards what it can hurt. */
void guidance_home(const Step *step, Bullet *bullet, bool is_enemys);

/* Bends the bullet's latest move along the floor, and up any wall. Gives what it could not get past: a
 * ceiling, or breakable rock. */
GridHit guidance_roll(const Step *step, Bullet *bullet);

#endif
