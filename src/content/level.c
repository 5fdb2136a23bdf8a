#include "content/level.h"

#include "base/scalar.h"

Vec2 level_size(const Level *level) {
    const Grid *grid = &level->grid;
    return vec2(grid->columns * grid->tile_size.x, grid->rows * grid->tile_size.y);
}

double level_extent(const Level *level) {
    double width = level_size(level).x;
    double last = level->placement_count > 0 ? level->placements[level->placement_count - 1].at.x : 0;
    return last > width ? ceil(last / TILE_SIDE + 8) * TILE_SIDE : width;
}

Vec2 level_cell_centre(const Level *level, int column, int row) {
    return vec2((column + 0.5) * level->grid.tile_size.x, (row + 0.5) * level->grid.tile_size.y);
}

Box level_airspace(const Level *level, Vec2 view) {
    return level->climbs ? (Box){view, vec2(view.x + VIEW_WIDTH, view.y + VIEW_HEIGHT)}
                         : (Box){vec2(view.x, 0), vec2(view.x + VIEW_WIDTH, level_size(level).y)};
}

Grid level_lasting_rock(Arena *arena, const Level *level) {
    Grid grid = level->grid;
    uint8_t *cells = ARENA_NEW(arena, uint8_t, grid.columns * grid.rows);
    for (int i = 0; i < grid.columns * grid.rows; i++)
        cells[i] = grid.cells[i] == CELL_ROCK ? CELL_ROCK : CELL_EMPTY;
    for (int i = 0; i < level->door_count; i++)
        for (int j = 0; j < level->doors[i].cell_count && !level->doors[i].can_open; j++)
            cells[level->doors[i].cells[j]] = CELL_ROCK;
    grid.cells = cells;
    return grid;
}

int level_find(const Level *level, unsigned roles, const char *name) {
    int found = NONE;
    for (int role = 0; role < ROLE_COUNT; role++)
        if (roles & ROLE_BIT(role)) found = int_max(found, name_table_find(&level->kind_names[role], name));
    return found;
}

const char *level_signal_name(const Level *level, int signal) {
    static const char *const games_own[FIRST_NAMED_SIGNAL] = {"none", "last-brick", "point-won",
                                                              "point-lost"};
    return signal < FIRST_NAMED_SIGNAL ? games_own[signal] : level->signal_names[signal];
}

const Kind *level_actor_of(const Level *level, const Kind *kind) {
    return kind->role == ROLE_WAVE && kind->wave.actor != NONE ? &level->kinds[kind->wave.actor] : kind;
}

bool level_brings_boss(const Level *level, const Placement *placement) {
    const Kind *kind = level_actor_of(level, &level->kinds[placement->kind]);
    return kind->role == ROLE_ENEMY && kind->enemy.boss;
}

bool level_awaits_row(const Level *level, const Placement *placement) {
    const Kind *kind = &level->kinds[placement->kind];
    return level->climbs && kind->role != ROLE_CUE && (role_has_sprite(kind->role) || !kind_waits(kind));
}

Box level_placement_bounds(const Level *level, const Placement *placement) {
    const Kind *kind = &level->kinds[placement->kind];
    if (!role_has_sprite(kind->role)) return (Box){placement->at, placement->at};
    double reach = scalar_max(placement->at.x - placement->trigger_x, kind->look.size.y / 2);
    return box_around(placement->at, vec2(reach, reach));
}

bool level_calls_foes(const Level *level, const Kind *kind) {
    if (kind->role == ROLE_CUE) return level->calls_foes[kind->sends];
    kind = level_actor_of(level, kind);
    return kind->role == ROLE_ENEMY && !kind_is_indestructible(kind);
}

const Door *level_door_of_cue(const Level *level, const Kind *kind) {
    if (kind->role != ROLE_CUE || !kind->after.signal || kind->cue.opens == NONE) return NULL;
    int door = level->kinds[kind->cue.opens].field.door;
    return door != NONE && kind->column == (int)(level->start.x / TILE_SIDE) ? &level->doors[door] : NULL;
}

const FieldKind *level_painted_field(const Level *level, Vec2 at) {
    if (!level->painted) return NULL;
    int column = (int)scalar_clamp(at.x / TILE_SIDE, 0, level->painted_columns - 1);
    int row = (int)scalar_clamp(at.y / TILE_SIDE, 0, level->painted_rows - 1);
    int paint = level->painted[row * level->painted_columns + column];
    return paint ? &level->kinds[paint - 1].field : NULL;
}

int level_first_patch(const Level *level, double x) {
    int low = 0;
    int high = level->patch_count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (level->patches[middle].field.origin.x + level->widest_patch < x)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const MapBlock *level_block(const Level *level, int column) {
    int low = 0;
    int high = level->block_count;
    while (low < high) {
        int middle = (low + high) / 2;
        const MapBlock *block = &level->blocks[middle];
        if (column < block->first_column)
            high = middle;
        else if (column >= block->first_column + block->columns)
            low = middle + 1;
        else
            return block;
    }
    return NULL;
}

Place level_place(const Level *level, int column, int row) {
    column = int_clamp(column, 0, level->written_columns - 1);
    const MapBlock *block = level_block(level, column);
    if (!block) return level->block_count > 0 ? level->blocks[0].heading : (Place){level->file, 1, 1, NULL};
    Place place = block->rows[int_clamp(row, 0, block->row_count - 1)];
    place.column = column - block->first_column + 1;
    return place;
}

int level_offered_ship(const Level *level, const char *name) {
    for (int i = 0; i < level->ships.count; i++)
        if (strcmp(level->kinds[level->ships.items[i].kind].name, name) == 0)
            return level->ships.items[i].kind;
    return NONE;
}
