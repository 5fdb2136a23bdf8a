#include "game/start.h"

#include "content/room.h"

enum { ROOM_BEHIND_SHIP = 64, ROOM_AHEAD_OF_START = 4, CLEAR_RUN = 120 };

static double last_scroll(const Level *level) {
    return level_size(level).x - (level->scroll_speed > 0 ? TILE_SIDE : VIEW_WIDTH);
}

static StartState start_with_ship(const Level *level, double scroll, Vec2 ship) {
    const ShipKind *kind = &level->kinds[level->ship].ship;
    StartState start = {
        .scroll = scalar_clamp(scroll, 0, last_scroll(level)),
        .ship = ship,
        .loadout = {.lives = kind->lives, .hull = WHOLE_HULL, .bombs = kind->bombs, .weapon = kind->weapon},
    };
    while (start.checkpoints_passed < level->checkpoint_count &&
           level->checkpoints[start.checkpoints_passed].x <= ship.x)
        start.checkpoints_passed++;
    return start;
}

StartState start_at_beginning(const Level *level) {
    bool on_first_screen = level->start.x <= VIEW_WIDTH - ROOM_AHEAD_OF_START;
    StartState start =
        start_with_ship(level, on_first_screen ? 0 : floor(level->start.x) - ROOM_BEHIND_SHIP, level->start);
    start.checkpoints_passed = 0;
    return start;
}

StartState start_at_checkpoint(const Level *level, int number) {
    if (number == 0) return start_at_beginning(level);
    Vec2 at = level->checkpoints[number - 1];
    /* An arena's view stays where it is. */
    StartState start = level->scroll_speed > 0 ? start_with_ship(level, floor(at.x) - ROOM_BEHIND_SHIP, at)
                                               : start_at_scroll(level, start_at_beginning(level).scroll, at);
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

StartState start_at_scroll(const Level *level, double scroll, Vec2 ship) {
    scroll = scalar_clamp(scroll, 0, last_scroll(level));
    Box view = {vec2(scroll, 0), vec2(scroll + VIEW_WIDTH, level_size(level).y)};
    view = box_grown(view, -SHIP_CORE_HALF);
    ship = box_nearest(view, ship);
    room_find(&level->grid, ship_core(vec2(0, 0)).max, view, VIEW_COLUMNS, &ship);
    return start_with_ship(level, scroll, ship);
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

StartState start_carrying(StartState start, const Level *level, const World *world,
                          const Level *world_level) {
    start.tally.score = world->tally.score;
    const char *ship_name = world_level->kinds[world_level->ship].name;
    if (strcmp(ship_name, level->kinds[level->ship].name) != 0) return start;

    Loadout had = world->ship.loadout;
    start.loadout.lives = int_max(had.lives, 1);
    start.loadout.bombs = had.bombs;
    start.loadout.power = had.power;
    start.loadout.shield = had.shield;
    /* Kinds are numbered afresh in each Level, so a weapon that was picked up is found again by name. The
     * ship's own weapon is not carried: the new Level may give it another. */
    if (had.weapon != NONE && had.weapon != world_level->kinds[world_level->ship].ship.weapon) {
        int same = level_find(level, ROLE_BIT(ROLE_WEAPON), world_level->kinds[had.weapon].name);
        if (same != NONE) start.loadout.weapon = same;
    }
    return start;
}

StartState start_resuming(const Level *level, const World *world, const Level *world_level) {
    if (level->mode != world_level->mode) return start_at_beginning(level);
    StartState start = with_unbeaten_boss(start_at_scroll(level, world->view.x, world->ship.position), world);
    bool was_moved = start.ship.x != world->ship.position.x || start.ship.y != world->ship.position.y;
    start = start_carrying(start, level, world, world_level);
    start.tally = world->tally;
    if (world->ship.loadout.hull > 0) start.loadout.hull = world->ship.loadout.hull;
    start.safe_seconds = was_moved ? level->kinds[level->ship].ship.safe_seconds : world->ship.safe_seconds;
    start.is_docked = true;
    for (int side = 0; side < PLAYER_COUNT; side++)
        start.points[side] = int_min(world->pong.points[side], level->pong.points - 1);
    if (level->mode == MODE_PONG) start.ship = world->pong.paddles[0].position;
    return start;
}
