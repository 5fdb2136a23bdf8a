#include "pilot/flow.h"

#include "pilot/tolls.h"

static void try_climb(const Level *level, float *costs, int column, int row, int to_row) {
    if (costs[to_row] >= costs[row]) return;
    float by_climbing = costs[to_row] + tolls_climbing(level, column, to_row);
    if (by_climbing < costs[row]) costs[row] = by_climbing;
}

static void subtract_least(float *costs, int count) {
    float least = costs[0];
    for (int i = 0; i < count; i++)
        least = costs[i] < least ? costs[i] : least;
    for (int i = 0; i < count; i++)
        costs[i] -= least;
}

/* The cheapest way on from each corner is straight into the next column, or up or down this one first. */
static void fill_column(Flow *flow, const Level *level, int column) {
    float *costs = &flow->regrets[(size_t)column * (size_t)flow->rows];
    const float *next_costs = costs + flow->rows;
    for (int row = 0; row < flow->rows; row++) {
        Toll toll = tolls_passing(level, column, row);
        costs[row] = next_costs[row] + toll.cost;
        flow->is_near_harm[column * flow->rows + row] = toll.is_near_harm;
    }
    for (int row = 1; row < flow->rows; row++)
        try_climb(level, costs, column, row, row - 1);
    for (int row = flow->rows - 2; row >= 0; row--)
        try_climb(level, costs, column, row, row + 1);
    subtract_least(costs, flow->rows);
}

Flow flow_create(Arena *arena, const Level *level) {
    Flow flow = {level->grid.columns + 1, level->grid.rows - 1, .spacing = level->grid.tile_size};
    int corner_count = flow.columns * flow.rows;
    flow.regrets = ARENA_NEW(arena, float, corner_count);
    flow.is_near_harm = ARENA_NEW(arena, bool, corner_count);
    for (int column = flow.columns - 2; column >= 0; column--)
        fill_column(&flow, level, column);
    if (level->climbs || level->goes_back) flow.route = route_prove(arena, level);
    return flow;
}

const Vec2 *flow_guide(const Flow *flow, double way) {
    int low = 0;
    for (int high = flow->route.point_count - 1; low < high;) {
        int middle = (low + high) / 2;
        if (flow->route.ways[middle] < way)
            low = middle + 1;
        else
            high = middle;
    }
    return flow->route.point_count > 0 ? &flow->route.points[low] : NULL;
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
