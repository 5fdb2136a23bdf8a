#include "pilot/flow.h"

#define IN_ROCK 400.0F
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
            if (grid->cells[y * grid->columns + x] == CELL_ROCK) return CELL_ROCK;
            worst = CELL_BREAKABLE;
        }
    }
    return worst;
}

uint32_t flow_fields_under(const Level *level, Box box) {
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
    uint32_t effects = flow_fields_under(level, box_around(corner, vec2(reach, reach)));
    return effects & EFFECT_BIT(EFFECT_HURT) ? IN_HURT : effects & EFFECT_BIT(EFFECT_SLOW) ? IN_SLOW : 0;
}

static float toll(const Grid *grid, int column, int row) {
    Cell under = worst_near(grid, column, row, 1);
    if (under == CELL_ROCK) return IN_ROCK;
    float nearness = worst_near(grid, column, row, 2) == CELL_ROCK   ? 3.0F
                     : worst_near(grid, column, row, 3) == CELL_ROCK ? 0.5F
                                                                     : 0.0F;
    return nearness + (under == CELL_BREAKABLE ? IN_BREAKABLE : 0.0F);
}

/* The ship digs only forwards, so breakable rock is a barrier to climbing. */
static void try_climb(const Level *level, float *costs, int column, int row, int to_row) {
    Cell under = worst_near(&level->grid, column, to_row, 1);
    float climb = under == CELL_ROCK ? IN_ROCK : under == CELL_BREAKABLE ? CLIMB_IN_BREAKABLE : CLIMB;
    if (costs[to_row] + climb >= costs[row]) return;
    climb += field_toll(level, column, to_row, SHIP_CORE_HALF);
    if (costs[to_row] + climb < costs[row]) costs[row] = costs[to_row] + climb;
}

/* The cheapest way on from each corner, worked out from the last column back to the first. */
Flow flow_create(Arena *arena, const Level *level) {
    const Grid *grid = &level->grid;
    int reach =
        (int)ceil((SHIP_HALF + SHIP_CORE_HALF) / scalar_min(grid->tile_size.x, grid->tile_size.y) + 0.5);
    Flow flow = {grid->columns + 1, grid->rows - 1, .spacing = grid->tile_size};
    flow.regrets = ARENA_NEW(arena, float, flow.columns *flow.rows);
    flow.is_near_harm = ARENA_NEW(arena, bool, flow.columns *flow.rows);
    for (int column = flow.columns - 2; column >= 0; column--) {
        float *costs = &flow.regrets[(size_t)column * (size_t)flow.rows];
        for (int row = 0; row < flow.rows; row++) {
            float in_field = field_toll(level, column, row, SHIP_HALF);
            bool is_near_field =
                in_field >= IN_HURT || field_toll(level, column, row, 2 * SHIP_HALF) >= IN_HURT;
            costs[row] =
                costs[flow.rows + row] + toll(grid, column, row) + in_field + (is_near_field ? 1.0F : 0.0F);
            flow.is_near_harm[column * flow.rows + row] =
                is_near_field || worst_near(grid, column, row, reach) != CELL_EMPTY;
        }
        for (int row = 1; row < flow.rows; row++)
            try_climb(level, costs, column, row, row - 1);
        for (int row = flow.rows - 2; row >= 0; row--)
            try_climb(level, costs, column, row, row + 1);
        float least = costs[0];
        for (int row = 0; row < flow.rows; row++)
            least = costs[row] < least ? costs[row] : least;
        for (int row = 0; row < flow.rows; row++)
            costs[row] -= least;
    }
    return flow;
}

bool flow_is_near_harm(const Flow *flow, Vec2 at) {
    int column = (int)scalar_clamp(at.x / flow->spacing.x - 0.5, 0, flow->columns - 1);
    int row = (int)scalar_clamp(at.y / flow->spacing.y - 0.5, 0, flow->rows - 1);
    return flow->is_near_harm[column * flow->rows + row];
}

double flow_regret(const Flow *flow, Vec2 at) {
    int column = (int)scalar_clamp(at.x / flow->spacing.x - 0.5, 0, flow->columns - 1);
    double row = scalar_clamp(at.y / flow->spacing.y - 1, 0, flow->rows - 1.001);
    const float *upper = &flow->regrets[column * flow->rows + (int)row];
    return scalar_lerp(upper[0], upper[1], row - floor(row));
}
