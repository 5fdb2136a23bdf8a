#include "pilot/flow.h"

#define IN_ROCK 400.0F
#define IN_BREAKABLE 3.0F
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

static float toll(const Grid *grid, int column, int row) {
    Cell under = worst_near(grid, column, row, 1);
    if (under == CELL_ROCK) return IN_ROCK;
    float nearness = worst_near(grid, column, row, 2) == CELL_ROCK   ? 3.0F
                     : worst_near(grid, column, row, 3) == CELL_ROCK ? 0.5F
                                                                     : 0.0F;
    return nearness + (under == CELL_BREAKABLE ? IN_BREAKABLE : 0.0F);
}

/* The ship digs only forwards, so breakable rock is a barrier to climbing. */
static void try_climb(const Grid *grid, float *costs, int column, int row, int to_row) {
    Cell under = worst_near(grid, column, to_row, 1);
    float climb = under == CELL_ROCK ? IN_ROCK : under == CELL_BREAKABLE ? CLIMB_IN_BREAKABLE : CLIMB;
    if (costs[to_row] + climb < costs[row]) costs[row] = costs[to_row] + climb;
}

/* The cheapest way on from each corner, worked out from the last column back to the first. */
Flow flow_create(Arena *arena, const Level *level) {
    const Grid *grid = &level->grid;
    Flow flow = {grid->columns + 1, grid->rows - 1, grid->tile_size, NULL};
    flow.regrets = ARENA_NEW(arena, float, flow.columns *flow.rows);
    for (int column = flow.columns - 2; column >= 0; column--) {
        float *costs = &flow.regrets[(size_t)column * (size_t)flow.rows];
        for (int row = 0; row < flow.rows; row++)
            costs[row] = costs[flow.rows + row] + toll(grid, column, row);
        for (int row = 1; row < flow.rows; row++)
            try_climb(grid, costs, column, row, row - 1);
        for (int row = flow.rows - 2; row >= 0; row--)
            try_climb(grid, costs, column, row, row + 1);
        float least = costs[0];
        for (int row = 0; row < flow.rows; row++)
            least = costs[row] < least ? costs[row] : least;
        for (int row = 0; row < flow.rows; row++)
            costs[row] -= least;
    }
    return flow;
}

double flow_regret(const Flow *flow, Vec2 at) {
    int column = (int)scalar_clamp(at.x / flow->spacing.x - 0.5, 0, flow->columns - 1);
    double row = scalar_clamp(at.y / flow->spacing.y - 1, 0, flow->rows - 1.001);
    const float *upper = &flow->regrets[column * flow->rows + (int)row];
    return scalar_lerp(upper[0], upper[1], row - floor(row));
}
