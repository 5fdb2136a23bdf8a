/* Turns a weapon's pattern into bullets, for the ship, its enemies and the paddles alike. */
#ifndef GAME_GUN_H
#define GAME_GUN_H

#include "game/step.h"

typedef struct {
    int weapon;
    Vec2 from, to; /* the muzzle, at the start and end of the step */
    Vec2 aim;      /* at the target, for the patterns that aim */
    Side side;
    int player; /* who is firing it; for NONE it aims for itself, and the difficulty applies */
    bool is_on_paddle;
    int origin;   /* an enemy's, which passes to those that it launches */
    Vec2 heading; /* of a shot that is splitting, which is the way that its pattern faces; or zero */
} GunMount;

typedef struct {
    Vec2 at, direction;
} Barrel;

/* What the computer fires in the place of this weapon, at this difficulty. NONE stays NONE. */
int gun_variant(const World *world, const Level *level, int weapon);

/* Where this shot of the next volley would start, and which way it would go on the screen. */
Barrel gun_barrel(const Level *level, const Gun *gun, const GunMount *mount, Vec2 muzzle, int shot);

/* Gives the number of volleys fired. */
int gun_step(const Step *step, Gun *gun, GunMount mount, bool trigger);

/* One volley, this far into the step. */
void gun_fire_once(const Step *step, GunMount mount, double seconds_in);

/* One volley for a player, from something that is not a gun. It faces `heading`, or ahead if that is zero. A
 * weapon of NONE does nothing. */
void gun_set_off(const Step *step, int weapon, int player, Vec2 at, Vec2 heading);

#endif
