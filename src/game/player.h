/* Questions about a player and their ship. The rules, the pilot and the view all ask the same ones. */
#ifndef GAME_PLAYER_H
#define GAME_PLAYER_H

#include "game/world.h"

#define SLOW_FIELD_SHARE 0.5

static inline bool player_is_down(const Player *player) {
    return player->loadout.hull == 0;
}

static inline bool player_is_flying(const Player *player) {
    return !player_is_down(player) && !player->is_docked;
}

static inline int player_index(const World *world, const Player *player) {
    return (int)(player - world->players);
}

int players_flying(const World *world);
int players_most_lives(const World *world);
bool player_can_be_hurt(const World *world, const Player *player);

/* Whom an enemy here aims at, chases and dives at: the nearest player who is not down, or else the first. */
const Player *player_targeted(const World *world, Vec2 from);

static inline const ShipKind *ship_kind(const Level *level) {
    return &level->kinds[level->ship].ship;
}

static inline Body ship_body(const Level *level, Vec2 at) {
    return kind_body(&level->kinds[level->ship], at, 0, false);
}

/* Its kind's, and what the difficulty adds. */
int ship_full_hull(const World *world, const Level *level);

/* The weapon after this many upgrades, or the last that there is; NONE for an unarmed ship. */
int ship_weapon(const Level *level, int weapon, int power);
int weapon_upgrades(const Level *level, int weapon);

/* Power counts upgrades: first of the weapon, and then, in a level that sets its `power`, drones. These give
 * the most that does anything, the least that a ship has here, and the most that pickups here will raise it
 * to. */
int ship_top_power(const Level *level, int weapon);
int ship_least_power(const Level *level);
int ship_power_on_offer(const Level *level, int weapon);

/* How many of its kind's `drones` this loadout has. */
int ship_drones(const Level *level, const Loadout *loadout);

#endif
