#include "game/terrain.h"

#include "game/court.h"

enum { LONGEST_LINE = VIEW_WIDTH + VIEW_HEIGHT / 2 };

Terrain terrain_create(Arena *arena, const Level *level) {
    int cell_count = level->grid.columns * level->grid.rows;
    int breakable_count = 0;
    for (int cell = 0; cell < cell_count; cell++)
        breakable_count += level->grid.cells[cell] == CELL_BREAKABLE;
    Terrain terrain = {ARENA_NEW(arena, uint8_t, cell_count), ARENA_NEW(arena, int, breakable_count), 0};
    memcpy(terrain.cells, level->grid.cells, (size_t)cell_count);
    return terrain;
}

void terrain_mend(Terrain *terrain, const Level *level) {
    for (int i = 0; i < terrain->broken_count; i++)
        terrain->cells[terrain->broken[i]] = level->grid.cells[terrain->broken[i]];
    terrain->broken_count = 0;
}

void terrain_rebuild(const Step *step) {
    Terrain *terrain = &step->world->terrain;
    int still_broken = 0;
    for (int i = 0; i < terrain->broken_count; i++) {
        int cell = terrain->broken[i];
        Vec2 at = level_cell_centre(step->level, cell % step->grid.columns, cell / step->grid.columns);
        if (court_is_clear(step->world, step->level, box_around(at, vec2_scale(step->grid.tile_size, 0.5)))) {
            terrain->cells[cell] = CELL_BREAKABLE;
            step_report(step, (Event){.kind = EVENT_BRICK_REBUILT, .at = at});
        } else {
            terrain->broken[still_broken++] = cell;
        }
    }
    terrain->broken_count = still_broken;
}

Hit terrain_first_rock(const Grid *grid, Vec2 from, Vec2 motion) {
    Shape point = shape_point(vec2(0, 0));
    Compound eye = compound_of(&point, 1);
    return grid_sweep(grid, (Body){.compound = &eye, .at = from}, motion).hit;
}

double terrain_open_distance(const Grid *grid, Vec2 from, Vec2 direction) {
    Hit rock = terrain_first_rock(grid, from, vec2_scale(direction, LONGEST_LINE));
    return LONGEST_LINE * (rock.found ? rock.time : 1);
}

static bool break_cell(const Step *step, int column, int row, Vec2 normal, int score) {
    Terrain *terrain = &step->world->terrain;
    int cell = row * step->grid.columns + column;
    if (!grid_solid(&step->grid, column, row) || terrain->cells[cell] != CELL_BREAKABLE) return false;
    terrain->cells[cell] = CELL_EMPTY;
    terrain->broken[terrain->broken_count++] = cell;
    step_report(step, (Event){.kind = EVENT_ROCK_BROKEN,
                              .at = level_cell_centre(step->level, column, row),
                              .direction = normal,
                              .score = score});
    return true;
}

bool terrain_break(const Step *step, GridHit hit, Vec2 centre, double reach, int score) {
    Vec2 normal = hit.hit.normal;
    if (!break_cell(step, hit.column, hit.row, normal, score)) return false;
    if (reach <= 0) return true;

    CellRange range = grid_core_cells(&step->grid, box_around(centre, vec2(reach, reach)));
    if (fabs(normal.x) >= fabs(normal.y))
        range.first_column = range.last_column = hit.column;
    else
        range.first_row = range.last_row = hit.row;
    for (int row = range.first_row; row <= range.last_row; row++)
        for (int column = range.first_column; column <= range.last_column; column++)
            break_cell(step, column, row, normal, score);
    return true;
}
