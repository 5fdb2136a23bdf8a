#include "content/doors.h"

/* False, and reported, when there are too many. */
static bool add_cell(Loader *loader, int kind, int column, int row) {
    Level *level = loader->level;
    FieldKind *field = &level->kinds[kind].field;
    Box box = box_around(level_cell_centre(level, column, row), vec2_scale(level->grid.tile_size, 0.5));
    if (field->door == NONE) {
        Place place = level_place(level, column, row);
        if (level->door_count == DOOR_LIMIT) {
            diagnostics_error(loader->diagnostics, place, "a level may have at most %d different doors",
                              DOOR_LIMIT);
            return false;
        }
        field->door = level->door_count;
        *ARENA_APPEND(loader->arena, level->doors, level->door_count) =
            (Door){kind, .bounds = box, .place = place};
    }
    Door *door = &level->doors[field->door];
    int cell = row * level->grid.columns + column;
    *ARENA_APPEND(loader->arena, door->cells, door->cell_count) = cell;
    door->bounds = box_union(door->bounds, box);
    ((uint8_t *)level->grid.cells)[cell] = CELL_DOOR;
    return true;
}

void doors_lay(Loader *loader, const Grid *fine, const int *painted) {
    const Level *level = loader->level;
    for (int row = 0; row < level->grid.rows; row++) {
        for (int column = 0; column < level->grid.columns; column++) {
            Vec2 centre = level_cell_centre(level, column, row);
            int kind = painted[(int)(centre.y / TILE_SIDE) * fine->columns + (int)(centre.x / TILE_SIDE)] - 1;
            if (kind == NONE || !kind_is_door(&level->kinds[kind]) || grid_solid(&level->grid, column, row))
                continue;
            if (!add_cell(loader, kind, column, row)) return;
        }
    }
}
