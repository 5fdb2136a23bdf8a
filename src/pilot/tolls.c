#include "pilot/tolls.h"

#define IN_ROCK 400.0F
#define IN_DOOR 25.0F
#define IN_BREAKABLE 3.0F
#define IN_HURT 60.0F
#define IN_SLOW 0.4F
#define CLIMB 0.5F
#define CLIMB_IN_BREAKABLE 30.0F

/* The worst cell within `reach` tiles of a corner. */
static Cell worst_near(const Grid *grid, int column, int row, int reach) {
    Cell worst = CELL_EMPTY;
    for (int y = row + 1 - reach; y <= row + reach; y++) {
        for (int x = column + 1 - reach; x <= column + reach; x++) {
            if (!grid_solid(grid, x, y)) continue;
            Cell cell = grid->cells[y * grid->columns + x];
            if (cell == CELL_ROCK) return CELL_ROCK;
            if (cell > worst) worst = cell;
        }
    }
    return worst;
}

uint32_t tolls_fields_under(const Level *level, Box box) {
    uint32_t effects = 0;
    for (int i = level_first_patch(level, box.min.x); i < level->patch_count; i++) {
        const ColourField *field = &level->patches[i].field;
        Box within = box_moved(box, vec2_negate(field->origin));
        if (within.max.x < 0) break;
        if (within.min.x >= field->width || within.max.y < 0 || within.min.y >= field->height) continue;
        for (int down = 0; down <= 2; down++) {
            for (int across = 0; across <= 2; across++) {
                int x = (int)floor(scalar_lerp(within.min.x, within.max.x, across / 2.0));
                int y = (int)floor(scalar_lerp(within.min.y, within.max.y, down / 2.0));
                if (x >= 0 && x < field->width && y >= 0 && y < field->height)
                    effects |= field->effects[field->pixels[y * field->width + x]];
            }
        }
    }
    return effects;
}

static float field_toll(const Level *level, int column, int row, double reach) {
    if (level->patch_count == 0) return 0;
    Vec2 corner = vec2((column + 1) * level->grid.tile_size.x, (row + 1) * level->grid.tile_size.y);
    uint32_t effects = tolls_fields_under(level, box_around(corner, vec2(reach, reach)));
    return effects & EFFECT_BIT(EFFECT_HURT) ? IN_HURT : effects & EFFECT_BIT(EFFECT_SLOW) ? IN_SLOW : 0;
}

static float rock_toll(const Grid *grid, int column, int row) {
    Cell under = worst_near(grid, column, row, 1);
    if (under == CELL_ROCK) return IN_ROCK;
    if (under == CELL_DOOR) return IN_DOOR;
    float nearness = worst_near(grid, column, row, 2) == CELL_ROCK   ? 3.0F
                     : worst_near(grid, column, row, 3) == CELL_ROCK ? 0.5F
                                                                     : 0.0F;
    return nearness + (under == CELL_BREAKABLE ? IN_BREAKABLE : 0.0F);
}

Toll tolls_passing(const Level *level, int column, int row) {
    const Grid *grid = &level->grid;
    int reach =
        (int)ceil((SHIP_HALF + SHIP_CORE_HALF) / scalar_min(grid->tile_size.x, grid->tile_size.y) + 0.5);
    float in_field = field_toll(level, column, row, SHIP_HALF);
    bool is_near_field = in_field >= IN_HURT || field_toll(level, column, row, 2 * SHIP_HALF) >= IN_HURT;
    return (Toll){.cost = rock_toll(grid, column, row) + in_field + (is_near_field ? 1.0F : 0.0F),
                  .is_near_harm = is_near_field || worst_near(grid, column, row, reach) != CELL_EMPTY};
}

/* The ship digs only forwards, so breakable rock is a barrier to climbing. */
float tolls_sidestepping(const Level *level, int column, int row) {
    Cell under = worst_near(&level->grid, column, row, 1);
    float climb = under == CELL_ROCK ? IN_ROCK : under == CELL_EMPTY ? CLIMB : CLIMB_IN_BREAKABLE;
    return climb + field_toll(level, column, row, SHIP_CORE_HALF);
}
