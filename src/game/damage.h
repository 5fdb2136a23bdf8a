/* What comes of hurting an enemy. Shots, blasts, bombs, ramming and balls all end here, so armour stops them
 * all, and each scores and leaves drops in the same way. */
#ifndef GAME_DAMAGE_H
#define GAME_DAMAGE_H

#include "game/step.h"

typedef struct {
    double damage;
    Vec2 at;
    int player; /* who dealt it */
    bool is_by_ball;
} Blow;

/* False when it did no harm. */
bool damage_enemy(const Step *step, Actor *actor, Blow blow);

/* Takes every enemy shot out of the air. */
void damage_clear_shots(const Step *step);

#endif
