#include "game/start.h"

#include "content/room.h"
#include "game/detours.h"
#include "game/player.h"

enum { CLEAR_RUN = 120, WINGMAN_GAP = 24 };

static double last_scroll(const Level *level) {
    return level_size(level).x - (level->scroll_speed > 0 ? TILE_SIDE : VIEW_WIDTH);
}

Vec2 start_beside(const Grid *grid, Vec2 ship) {
    for (int way = 1; way >= -1; way -= 2) {
        Vec2 with_room = vec2(0, way * (WINGMAN_GAP + SHIP_HALF));
        double y = ship.y + with_room.y;
        if (y >= 0 && y <= grid->rows * grid->tile_size.y &&
            !grid_core_sweep(grid, ship_core(ship), with_room).hit.found)
            return vec2(ship.x, ship.y + way * WINGMAN_GAP);
    }
    return ship;
}

static StartState start_with_ship(const Level *level, TrackPlace place, Vec2 ship) {
    const ShipKind *kind = &level->kinds[level->ship].ship;
    Loadout fresh = {.lives = kind->lives,
                     .hull = WHOLE_HULL,
                     .bombs = kind->bombs,
                     .weapon = kind->weapon,
                     .power = ship_least_power(level)};
    StartState start = {.scroll = scalar_clamp(place.view.x, 0, last_scroll(level)),
                        .way = place.way,
                        .ships = {ship, start_beside(&level->grid, ship)},
                        .loadouts = {fresh, fresh}};
    while (start.checkpoints_passed < level->checkpoint_count &&
           track_has_passed(level, place, ship, level->checkpoints[start.checkpoints_passed]))
        start.checkpoints_passed++;
    return start;
}

StartState start_at_beginning(const Level *level) {
    StartState start =
        start_with_ship(level, (TrackPlace){level->first_view, .way = level->first_view.x}, level->start);
    start.checkpoints_passed = 0;
    return start;
}

/* As start_in_view, where the view's left edge first gets to this scroll. */
static StartState start_at_scroll(const Level *level, double scroll, Vec2 ship) {
    Box beyond = {vec2(scroll + VIEW_WIDTH, 0), vec2(SHAPE_LIMIT, level_size(level).y)};
    TrackPlace place = track_at(level, track_first_sight(level, beyond));
    place.view.x = scroll;
    return start_in_view(level, place, ship);
}

StartState start_at_checkpoint(const Level *level, int number) {
    if (number == 0) return start_at_beginning(level);
    Vec2 at = level->checkpoints[number - 1];
    /* An arena's view stays where it is. */
    StartState start = level->scroll_speed > 0 ? start_with_ship(level, track_for_ship(level, at), at)
                                               : start_at_scroll(level, level->first_view.x, at);
    start.checkpoints_passed = number;
    return start;
}

static StartState with_unbeaten_boss(StartState start, const World *world) {
    start.boss_behind = scalar_max(start.scroll - world->boss_x, 0);
    return start;
}

StartState start_for_retry(const Level *level, const World *world) {
    return with_unbeaten_boss(start_at_checkpoint(level, world->checkpoints_passed), world);
}

StartState start_in_view(const Level *level, TrackPlace place, Vec2 ship) {
    place.view.x = scalar_clamp(place.view.x, 0, last_scroll(level));
    Box area = box_grown(level_airspace(level, place.view), -SHIP_CORE_HALF);
    ship = box_nearest(area, ship);
    room_find(&level->grid, ship_core(vec2(0, 0)).max, area, VIEW_COLUMNS, &ship);
    return start_with_ship(level, place, ship);
}

/* The height with the longest clear run ahead, and of those the nearest to the start's. */
static double open_height(const Level *level, double x) {
    double best_y = level->start.y;
    double best_merit = -INFINITY;
    for (int row = 1; row < level->grid.rows; row++) {
        double y = row * level->grid.tile_size.y;
        Hit rock =
            grid_core_sweep(&level->grid, box_grown(ship_core(vec2(x, y)), SHIP_HALF), vec2(CLEAR_RUN, 0))
                .hit;
        double merit = (rock.found ? rock.time : 1) - fabs(y - level->start.y) / level_size(level).y / 10;
        if (merit <= best_merit) continue;
        best_merit = merit;
        best_y = y;
    }
    return best_y;
}

StartState start_at_column(const Level *level, int column) {
    double scroll = scalar_clamp(column * level->grid.tile_size.x, 0, last_scroll(level));
    return start_at_scroll(level, scroll,
                           vec2(scroll + ROOM_BEHIND_SHIP, open_height(level, scroll + ROOM_BEHIND_SHIP)));
}

void loadout_find_escorts(Loadout *loadout, const Level *level, const char *pickup, int count) {
    int giver = level_find(level, ROLE_BIT(ROLE_PICKUP), pickup);
    if (giver == NONE) return;
    loadout->escorts_from = giver;
    loadout->escorts = int_min(count, level->kinds[giver].parts.count);
}

static Loadout carried(Loadout fresh, const Level *level, Loadout had, const Level *had_in) {
    Loadout loadout = {int_max(had.lives, 1),           fresh.hull, had.bombs, fresh.weapon,
                       int_max(had.power, fresh.power), had.shield, 0,         0};
    /* Kinds are numbered afresh in each Level, so a weapon that was picked up is found again by name. The
     * ship's own weapon is not carried: the new Level may give it another. */
    if (had.weapon != NONE && had.weapon != had_in->kinds[had_in->ship].ship.weapon) {
        int same = level_find(level, ROLE_BIT(ROLE_WEAPON), had_in->kinds[had.weapon].name);
        if (same != NONE) loadout.weapon = same;
    }
    if (had.escorts > 0)
        loadout_find_escorts(&loadout, level, had_in->kinds[had.escorts_from].name, had.escorts);
    return loadout;
}

StartState start_carrying(StartState start, const Level *level, const World *world,
                          const Level *world_level) {
    start.tally.score = world->tally.score;
    if (strcmp(world_level->kinds[world_level->ship].name, level->kinds[level->ship].name) != 0) return start;
    for (int i = 0; i < world->player_count; i++)
        start.loadouts[i] = carried(start.loadouts[i], level, world->players[i].loadout, world_level);
    return start;
}

StartState start_resuming(const Level *level, const World *world, const Level *world_level) {
    if (level_is_match(level) != level_is_match(world_level)) return start_at_beginning(level);
    TrackPlace place =
        track_nearest(level, world->view, world->players[0].position, detours_place(world, world_level).way);
    place.view.x = world->view.x;
    StartState start = with_unbeaten_boss(start_in_view(level, place, world->players[0].position), world);
    start = start_carrying(start, level, world, world_level);
    start.tally = world->tally;
    start.is_docked = true;
    for (int i = 0; i < world->player_count; i++) {
        const Player *player = &world->players[i];
        Vec2 at =
            player->is_docked ? player->position : start_in_view(level, place, player->position).ships[0];
        bool was_moved = at.x != player->position.x || at.y != player->position.y;
        double safe_seconds = was_moved ? level->kinds[level->ship].ship.safe_seconds : player->safe_seconds;
        start.ships[i] = at;
        start.safe_seconds = scalar_max(start.safe_seconds, safe_seconds);
        if (player->loadout.hull > 0) start.loadouts[i].hull = player->loadout.hull;
    }
    for (int side = 0; side < SIDE_COUNT; side++)
        start.points[side] = int_clamp(level->pong.points - 1, 0, world->match.points[side]);
    return start;
}
