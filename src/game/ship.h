/* The player's ship: what it has, what it fires, and what being hurt costs it. */
#ifndef GAME_SHIP_H
#define GAME_SHIP_H

#include "game/step.h"

#define SLOW_FIELD_SHARE 0.5

enum { POWER_LIMIT = 8 };

static inline const ShipKind *ship_kind(const Level *level) {
    return &level->kinds[level->ship].ship;
}

bool ship_is_flying(const Ship *ship);
bool ship_can_be_hurt(const World *world);

/* Its kind's, and what the difficulty adds. */
int ship_full_hull(const World *world, const Level *level);
Body ship_body(const Level *level, Vec2 at);

/* The weapon after this many upgrades, or the last that there is; NONE for an unarmed ship. */
int ship_weapon(const Level *level, int weapon, int power);
int ship_top_power(const Level *level, int weapon);

/* Does nothing while the ship is safe. */
void ship_hurt(const Step *step, int damage, Vec2 at);
void ship_crush(const Step *step);

void ship_use_weapons(const Step *step, uint8_t buttons);

#endif
