#include "content/placing.h"

#include "base/scalar.h"
#include "content/court_check.h"
#include "content/field.h"
#include "content/room.h"
#include "content/track.h"

#include <stdlib.h>

enum { START_REACH = 64, CHECKPOINT_REACH = 8, ACTOR_CAPACITY = 2048, BULLET_CAPACITY = 65536 };

void placing_refuse_more(Loader *loader, Place place) {
    if (!loader->out_of_room)
        diagnostics_error(loader->diagnostics, place, "a level may place at most %d things", PLACEMENT_LIMIT);
    loader->out_of_room = true;
}

static bool has_room_for_one_more(Loader *loader, Place place) {
    const Level *level = loader->level;
    if (level->placement_count + level->checkpoint_count + level->patch_count < PLACEMENT_LIMIT) return true;
    placing_refuse_more(loader, place);
    return false;
}

bool placing_mount(const Grid *grid, const Kind *kind, Placement *placement) {
    int column = (int)floor(placement->at.x / grid->tile_size.x);
    int row = (int)floor(placement->at.y / grid->tile_size.y);
    if (grid_solid(grid, column, row + 1)) {
        placement->at.y = (row + 1) * grid->tile_size.y - kind->look.size.y / 2;
    } else if (grid_solid(grid, column, row - 1)) {
        placement->at.y = row * grid->tile_size.y + kind->look.size.y / 2;
        placement->hanging = true;
    } else {
        return false;
    }
    return true;
}

/* Why this would never take part in this level, or NULL. */
static const char *uselessness(const Level *level, Vec2 at) {
    if (at.y > level_size(level).y) return "it is below the map";
    if (at.x > level_size(level).x + VIEW_WIDTH) return "the level ends before the view gets there";
    return NULL;
}

/* Under the first rules a court had only bumpers and cues, and a stage no bumpers. */
static bool was_left_out(const Loader *loader, Role role) {
    return loader_predates(loader, 2) && role != ROLE_CUE &&
           (loader->level->mode == MODE_PONG) != (role == ROLE_BUMPER);
}

static bool has_pong_keys(const Kind *cue) {
    return cue->after_points > 0 || cue->cue.balls > 0 || cue->cue.skill > 0 || cue->cue.rest_seconds > 0 ||
           cue->cue.rebuilds;
}

static bool needs_a_guard(const Level *level, const Kind *kind) {
    kind = level_actor_of(level, kind);
    return kind->role == ROLE_ENEMY && kind->enemy.gun_damage == 0 && !kind_is_indestructible(kind) &&
           level->kinds[level->ship].ship.guard == NONE && !level_is_match(level);
}

void placing_add(Loader *loader, int kind_index, Vec2 at, Place place) {
    Level *level = loader->level;
    const Kind *kind = &level->kinds[kind_index];
    const char *reason = uselessness(level, at);
    if (was_left_out(loader, kind->role)) return;
    if (reason) {
        diagnostics_warning(loader->diagnostics, place, "this %s is left out: %s", role_name(kind->role),
                            reason);
        return;
    }
    if (!has_room_for_one_more(loader, place)) return;
    if (level->mode == MODE_SHOOTER && kind->role == ROLE_CUE && has_pong_keys(kind))
        diagnostics_warning(
            loader->diagnostics, place,
            "after_points, balls, skill, rest and rebuild do nothing here: they are for Pong");
    if (level->scroll_speed == 0 && kind_is_detour(kind))
        diagnostics_warning(loader->diagnostics, place,
                            "this cue cannot move the view of a court, or of a level with 'scroll = 0'");
    if (needs_a_guard(level, kind))
        diagnostics_warning(loader->diagnostics, place,
                            "only a ball can hurt this enemy, and the ship has no guard to make one; give it "
                            "'guard = wing-guard'");
    if (kind->role == ROLE_FIELD) {
        field_place_picture(loader, &kind->field, at, place);
        return;
    }
    /* An actor must exist before its front edge, or any part's, comes into view. */
    double lead = kind->look.size.x / 2;
    for (int i = 0; kind->role == ROLE_ENEMY && i < kind->parts.count; i++) {
        Attachment part = kind->parts.items[i];
        lead = scalar_max(lead, level->kinds[part.kind].look.size.x / 2 - part.offset.x);
    }
    Placement placement = {.kind = kind_index, .at = at, .trigger_x = at.x - lead, .place = place};
    /* Nothing scrolls in an arena or a court, so all its waves and cues are set off from the start. */
    if (level->scroll_speed == 0 && !role_has_sprite(kind->role)) placement.trigger_x = level->start.x;
    if (level->mode == MODE_PONG) placement.after_points = kind->after_points;
    if (kind->role == ROLE_ENEMY && kind->enemy.mounted && !placing_mount(&level->grid, kind, &placement) &&
        kind->movement.move == MOVE_CRAWL)
        diagnostics_warning(loader->diagnostics, place,
                            "this has no floor or ceiling to crawl along; put it next to rock");
    level->has_winning_cue |= kind->role == ROLE_CUE && kind->cue.outcome == OUTCOME_WON;
    *ARENA_APPEND(loader->arena, level->placements, level->placement_count) = placement;
}

static bool find_ship_room(const Level *level, int reach, Vec2 *at) {
    Box map = {vec2(0, 0), level_size(level)};
    return room_find(&level->grid, ship_core(vec2(0, 0)).max, map, reach, at);
}

void placing_add_checkpoint(Loader *loader, Vec2 at, Place place) {
    Level *level = loader->level;
    Vec2 wanted = at;
    Vec2 tile = level->grid.tile_size;
    if (level->mode == MODE_PONG) {
        diagnostics_warning(loader->diagnostics, place, "this checkpoint is left out: a Pong court has none");
    } else if (at.x < level->start.x) {
        diagnostics_warning(loader->diagnostics, place,
                            "this checkpoint is left out: it is behind the start");
    } else if (!find_ship_room(level, CHECKPOINT_REACH, &at)) {
        diagnostics_warning(loader->diagnostics, place,
                            "this checkpoint is left out: the ship needs a gap of two tiles near it");
    } else if (has_room_for_one_more(loader, place)) {
        *ARENA_APPEND(loader->arena, level->checkpoints, level->checkpoint_count) = at;
        if (fabs(at.x - wanted.x) > 1.5 * tile.x || fabs(at.y - wanted.y) > 1.5 * tile.y)
            diagnostics_warning(
                loader->diagnostics, place,
                "this checkpoint is in rock, so it is moved to column %d, row %d, hard against it, "
                "where a new ship may be crushed; put it in the open",
                (int)(at.x / tile.x), (int)(at.y / tile.y));
    }
}

void placing_set_start(Loader *loader, const Vec2 *at, Place place) {
    Level *level = loader->level;
    if (level->mode == MODE_PONG) return;
    Vec2 wanted = at ? *at : vec2(5.5 * TILE_SIDE, (VIEW_HEIGHT + TILE_SIDE) / 2.0);
    level->start = wanted;
    if (!find_ship_room(level, START_REACH, &level->start)) {
        diagnostics_error(loader->diagnostics, place,
                          "there is nowhere for the ship to start: it needs a gap of two tiles each way");
        return;
    }
    level->is_laid_out = true;
    int column = (int)floor(level->start.x / level->grid.tile_size.x);
    int row = (int)floor(level->start.y / level->grid.tile_size.y);
    if (level->tiled) {
        column += level->tiled->first_column;
        row += level->tiled->first_row;
    }
    if (!at) {
        diagnostics_warning(loader->diagnostics, place,
                            "the map has no start, so the ship starts at column %d, row %d; put %s there",
                            column, row, level->tiled ? "an object of the class 'start'" : "an S");
    } else if (level->start.x != wanted.x || level->start.y != wanted.y) {
        diagnostics_warning(
            loader->diagnostics, place,
            "the start is in rock, so it is moved to column %d, row %d; the ship needs %s", column, row,
            level->tiled ? "4 pixels to each side" : "the cells right of and below its S too");
    }
}

static int compare(double a, double b) {
    return (a > b) - (a < b);
}

static int compare_points(const void *left, const void *right) {
    const Vec2 *a = left;
    const Vec2 *b = right;
    return a->x != b->x ? compare(a->x, b->x) : compare(a->y, b->y);
}

/* Only placements that are wholly alike compare equal, so the order is the same under every qsort. */
static int compare_placements(const void *left, const void *right) {
    const Placement *a = left;
    const Placement *b = right;
    if (a->after_points != b->after_points) return compare(a->after_points, b->after_points);
    if (a->trigger_x != b->trigger_x) return compare(a->trigger_x, b->trigger_x);
    if (a->kind != b->kind) return compare(a->kind, b->kind);
    return a->hanging != b->hanging ? compare(a->hanging, b->hanging) : compare_points(&a->at, &b->at);
}

static int compare_patches(const void *left, const void *right) {
    const FieldPatch *a = left;
    const FieldPatch *b = right;
    int order = compare_points(&a->field.origin, &b->field.origin);
    return order != 0 ? order : compare(a->picture, b->picture);
}

/* In a court, only those that a ball can get to. */
static void count_bricks(Level *level) {
    Box court = {vec2(0, 0), vec2(VIEW_WIDTH, VIEW_HEIGHT)};
    for (int cell = 0; cell < level->grid.columns * level->grid.rows; cell++)
        if (level->grid.cells[cell] == CELL_BREAKABLE)
            level->brick_count += !level_is_match(level) ||
                                  box_contains(court, level_cell_centre(level, cell % level->grid.columns,
                                                                        cell / level->grid.columns));
}

static void trace_foes(Level *level) {
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (int i = 0; i < level->placement_count; i++) {
            const Kind *kind = &level->kinds[level->placements[i].kind];
            int signal = kind->every.signal != NO_SIGNAL ? kind->every.signal : kind->after.signal;
            if (signal != NO_SIGNAL && !level->calls_foes[signal] && level_calls_foes(level, kind))
                has_grown = level->calls_foes[signal] = true;
        }
    }
}

void placing_finish(Loader *loader) {
    Level *level = loader->level;
    if (level->patch_count > 1)
        qsort(level->patches, (size_t)level->patch_count, sizeof(FieldPatch), compare_patches);
    if (level->placement_count > 1)
        qsort(level->placements, (size_t)level->placement_count, sizeof(Placement), compare_placements);
    if (level->checkpoint_count > 1)
        qsort(level->checkpoints, (size_t)level->checkpoint_count, sizeof(Vec2), compare_points);
    track_lay(loader);
    count_bricks(level);
    trace_foes(level);
    level->actor_capacity = ACTOR_CAPACITY;
    level->bullet_capacity = BULLET_CAPACITY;
    if (level->mode == MODE_PONG) court_check(loader);
}
