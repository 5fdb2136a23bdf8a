#include "game/player.h"

int players_flying(const World *world) {
    int count = 0;
    for (int i = 0; i < world->player_count; i++)
        count += player_is_flying(&world->players[i]);
    return count;
}

int players_most_lives(const World *world) {
    int most = 0;
    for (int i = 0; i < world->player_count; i++)
        most = int_max(most, world->players[i].loadout.lives);
    return most;
}

bool player_can_be_hurt(const World *world, const Player *player) {
    return player_is_flying(player) && player->safe_seconds <= 0 && !world->options.editing;
}

const Player *player_targeted(const World *world, Vec2 from) {
    const Player *first = &world->players[0];
    const Player *second = &world->players[1];
    if (world->player_count == 1 || player_is_down(second) || world_is_versus(world)) return first;
    bool is_first_nearer = vec2_length_squared(vec2_sub(first->position, from)) <=
                           vec2_length_squared(vec2_sub(second->position, from));
    return is_first_nearer && !player_is_down(first) ? first : second;
}

int ship_weapon(const Level *level, int weapon, int power) {
    for (; weapon != NONE && power > 0 && level->kinds[weapon].weapon.upgrade != NONE; power--)
        weapon = level->kinds[weapon].weapon.upgrade;
    return weapon;
}

int weapon_upgrades(const Level *level, int weapon) {
    int power = 0;
    while (power < POWER_LIMIT && ship_weapon(level, weapon, power + 1) != ship_weapon(level, weapon, power))
        power++;
    return power;
}

int ship_top_power(const Level *level, int weapon) {
    int drones = level_sets_power(level) ? ship_kind(level)->drones.count : 0;
    return int_min(weapon_upgrades(level, weapon) + drones, POWER_LIMIT);
}

int ship_least_power(const Level *level) {
    return level_sets_power(level) ? level->power.first - 1 : 0;
}

int ship_power_on_offer(const Level *level, int weapon) {
    return int_min(level_sets_power(level) ? level->power.last - 1 : POWER_LIMIT,
                   ship_top_power(level, weapon));
}

int ship_drones(const Level *level, const Loadout *loadout) {
    if (!level_sets_power(level)) return 0;
    return int_clamp(loadout->power - weapon_upgrades(level, loadout->weapon), 0,
                     ship_kind(level)->drones.count);
}

int ship_full_hull(const World *world, const Level *level) {
    return ship_kind(level)->hull + difficulty_rules(world->options.difficulty)->spare_hull;
}
