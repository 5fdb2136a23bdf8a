#include "game/where.h"

#include "content/room.h"

enum { ROOM_BEHIND_SHIP = 64, ROOM_AHEAD_OF_START = 4, CLEAR_RUN = 120 };

static double last_scroll(const Level *level) {
    return level_size(level).x - (level->scroll_speed > 0 ? TILE_SIDE : VIEW_WIDTH);
}

static Where where_ship(const Level *level, double scroll, Vec2 ship) {
    const ShipKind *kind = &level->kinds[level->ship].ship;
    Where where = {
        .scroll = scalar_clamp(scroll, 0, last_scroll(level)),
        .ship = ship,
        .loadout = {.lives = kind->lives, .hull = WHOLE_HULL, .bombs = kind->bombs, .weapon = kind->weapon},
    };
    while (where.checkpoints_passed < level->checkpoint_count &&
           level->checkpoints[where.checkpoints_passed].x <= ship.x)
        where.checkpoints_passed++;
    return where;
}

Where where_start(const Level *level) {
    bool on_first_screen = level->start.x <= VIEW_WIDTH - ROOM_AHEAD_OF_START;
    Where where =
        where_ship(level, on_first_screen ? 0 : floor(level->start.x) - ROOM_BEHIND_SHIP, level->start);
    where.checkpoints_passed = 0;
    return where;
}

Where where_checkpoint(const Level *level, int number) {
    if (number == 0) return where_start(level);
    Vec2 at = level->checkpoints[number - 1];
    /* An arena's view stays where it is. */
    Where where = level->scroll_speed > 0 ? where_ship(level, floor(at.x) - ROOM_BEHIND_SHIP, at)
                                          : where_scroll(level, where_start(level).scroll, at);
    where.checkpoints_passed = number;
    return where;
}

static Where with_unbeaten_boss(Where where, const World *world) {
    where.boss_behind = scalar_max(where.scroll - world->boss_x, 0);
    return where;
}

Where where_retrying(const Level *level, const World *world) {
    return with_unbeaten_boss(where_checkpoint(level, world->checkpoints_passed), world);
}

Where where_scroll(const Level *level, double scroll, Vec2 ship) {
    scroll = scalar_clamp(scroll, 0, last_scroll(level));
    Box view = {vec2(scroll, 0), vec2(scroll + VIEW_WIDTH, level_size(level).y)};
    view = box_grown(view, -SHIP_CORE_HALF);
    ship = box_nearest(view, ship);
    room_find(&level->grid, ship_core(vec2(0, 0)).max, view, VIEW_COLUMNS, &ship);
    return where_ship(level, scroll, ship);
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

Where where_column(const Level *level, int column) {
    double scroll = scalar_clamp(column * level->grid.tile_size.x, 0, last_scroll(level));
    return where_scroll(level, scroll,
                        vec2(scroll + ROOM_BEHIND_SHIP, open_height(level, scroll + ROOM_BEHIND_SHIP)));
}

Where where_carrying(Where where, const Level *level, const World *world, const Level *world_level) {
    where.tally.score = world->tally.score;
    const char *ship_name = world_level->kinds[world_level->ship].name;
    if (strcmp(ship_name, level->kinds[level->ship].name) != 0) return where;

    Loadout had = world->ship.loadout;
    where.loadout.lives = int_max(had.lives, 1);
    where.loadout.bombs = had.bombs;
    where.loadout.power = had.power;
    where.loadout.shield = had.shield;
    /* Kinds are numbered afresh in each Level, so a weapon that was picked up is found again by name. The
     * ship's own weapon is not carried: the new Level may give it another. */
    if (had.weapon != NONE && had.weapon != world_level->kinds[world_level->ship].ship.weapon) {
        int same = level_find(level, ROLE_BIT(ROLE_WEAPON), world_level->kinds[had.weapon].name);
        if (same != NONE) where.loadout.weapon = same;
    }
    return where;
}

Where where_resuming(const Level *level, const World *world, const Level *world_level) {
    if (level->mode != world_level->mode) return where_start(level);
    Where where = with_unbeaten_boss(where_scroll(level, world->view.x, world->ship.position), world);
    bool was_moved = where.ship.x != world->ship.position.x || where.ship.y != world->ship.position.y;
    where = where_carrying(where, level, world, world_level);
    where.tally = world->tally;
    if (world->ship.loadout.hull > 0) where.loadout.hull = world->ship.loadout.hull;
    where.safe_seconds = was_moved ? level->kinds[level->ship].ship.safe_seconds : world->ship.safe_seconds;
    where.is_docked = true;
    for (int side = 0; side < PLAYER_COUNT; side++)
        where.points[side] = int_min(world->pong.points[side], level->pong.points - 1);
    if (level->mode == MODE_PONG) where.ship = world->pong.paddles[0].position;
    return where;
}
