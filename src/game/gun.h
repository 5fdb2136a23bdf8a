/* Turns a weapon's pattern into bullets, for the ship and its enemies alike. */
#ifndef GAME_GUN_H
#define GAME_GUN_H

#include "game/step.h"

typedef struct {
    int weapon;
    Vec2 from, to; /* the muzzle, at the start and end of the step */
    Vec2 forward;
    Vec2 aim; /* at the target, for the patterns that aim */
    bool is_enemy;
} GunMount;

/* Gives the number of volleys fired. */
int gun_step(const Step *step, Gun *gun, GunMount mount, bool trigger);

#endif
