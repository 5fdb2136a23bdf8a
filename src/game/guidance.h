/* Shots that do not just fly straight: those that home in, and those that roll along the ground. */
#ifndef GAME_GUIDANCE_H
#define GAME_GUIDANCE_H

#include "game/step.h"

/* The direction from here to this side's nearest target, or straight ahead. */
Vec2 guidance_aim(const Step *step, Side side, Vec2 from);

/* Turns a homing bullet for this step, towards the nearest target that it can hurt. False once its time for
 * homing is over. */
bool guidance_home(const Step *step, Side side, Bullet *bullet);

/* Bends the bullet's latest move along the floor, and up any wall. Gives what it could not get past: a
 * ceiling, or breakable rock. */
GridHit guidance_roll(const Step *step, Bullet *bullet);

#endif
