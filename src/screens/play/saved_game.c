#include "screens/play/saved_game.h"

#include "game/player.h"

_Static_assert((int)SAVED_SHIP_COUNT == PLAYER_COUNT, "every player's ship is saved");

Progress saved_game_fresh(const char *next_level, const World *world, const Level *level) {
    Progress progress = {.difficulty = world->options.difficulty, .is_ranked = true, .speed = 100};
    snprintf(progress.level, sizeof progress.level, "%s", next_level);
    snprintf(progress.ship, sizeof progress.ship, "%s", level->kinds[level->ship].name);
    return progress;
}

/* As in start_carrying, one who has run out of ships comes back with one. */
static SavedShip saved_ship(const Loadout *loadout, const Level *level) {
    SavedShip ship = {int_max(loadout->lives, 1),
                      loadout->bombs,
                      loadout->power,
                      loadout->shield,
                      "",
                      loadout->escorts,
                      ""};
    if (loadout->escorts > 0)
        snprintf(ship.parts_from, sizeof ship.parts_from, "%s", level->kinds[loadout->escorts_from].name);
    if (loadout->weapon != NONE && loadout->weapon != ship_kind(level)->weapon)
        snprintf(ship.weapon, sizeof ship.weapon, "%s", level->kinds[loadout->weapon].name);
    return ship;
}

Progress saved_game_carrying(const char *next_level, const World *world, const Level *level) {
    Progress progress = saved_game_fresh(next_level, world, level);
    progress.score = world->tally.score;
    for (int i = 0; i < world->player_count; i++)
        progress.ships[i] = saved_ship(&world->players[i].loadout, level);
    return progress;
}

int saved_game_level(const Progress *progress, const Mod *campaign) {
    for (int i = 0; i < campaign->level_count; i++)
        if (strcmp(campaign->levels[i], progress->level) == 0) return i;
    return NONE;
}

static void restore_ship(Loadout *loadout, const SavedShip *ship, const Level *level) {
    int weapon = level_find(level, ROLE_BIT(ROLE_WEAPON), ship->weapon);
    if (weapon != NONE) loadout->weapon = weapon;
    loadout->lives = ship->lives;
    loadout->bombs = ship->bombs;
    loadout->power = int_clamp(ship->power, ship_least_power(level), POWER_LIMIT);
    loadout->shield = ship->shield;
    loadout_find_escorts(loadout, level, ship->parts_from, ship->parts);
}

StartState saved_game_start(const Progress *progress, StartState start, const Level *level) {
    if (progress->ships[0].lives > 0) start.tally.score = progress->score;
    for (int i = 0; i < PLAYER_COUNT; i++)
        if (progress->ships[i].lives > 0) restore_ship(&start.loadouts[i], &progress->ships[i], level);
    return start;
}

StartState start_with_usual_power(StartState start, const Level *level, int index, int level_count) {
    if (level_sets_power(level)) return start;
    for (Loadout *loadout = start.loadouts; loadout < start.loadouts + PLAYER_COUNT; loadout++) {
        int top = ship_top_power(level, loadout->weapon);
        loadout->power = int_min((index * top + level_count - 1) / level_count, top);
    }
    return start;
}
