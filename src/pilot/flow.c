#include "pilot/flow.h"

#include "pilot/tolls.h"

typedef struct {
    int column, row;
} Corner;

static Corner corner_of(const Passage *passage, int rank, int file) {
    int along = passage->first_rank + rank * passage->step;
    int across = passage->first_file + file;
    return passage->is_upright ? (Corner){across, along} : (Corner){along, across};
}

static void try_sidestep(const Level *level, float *costs, int file, int to_file, Corner to) {
    if (costs[to_file] >= costs[file]) return;
    float by_stepping = costs[to_file] + tolls_sidestepping(level, to.column, to.row);
    if (by_stepping < costs[file]) costs[file] = by_stepping;
}

static void subtract_least(float *costs, int count) {
    float least = costs[0];
    for (int i = 0; i < count; i++)
        least = costs[i] < least ? costs[i] : least;
    for (int i = 0; i < count; i++)
        costs[i] -= least;
}

/* The cheapest way on from each corner is straight into the next rank, or along this one first. */
static void fill_rank(Flow *flow, const Level *level, const Passage *passage, int rank) {
    int count = passage->file_count;
    float *costs = &passage->regrets[(size_t)rank * (size_t)count];
    const float *next_costs = costs + count;
    for (int file = 0; file < count; file++) {
        Corner corner = corner_of(passage, rank, file);
        Toll toll = tolls_passing(level, corner.column, corner.row);
        costs[file] = next_costs[file] + toll.cost;
        flow->is_clear[corner.column * flow->rows + corner.row] = !toll.is_near_harm;
    }
    for (int file = 1; file < count; file++)
        try_sidestep(level, costs, file, file - 1, corner_of(passage, rank, file - 1));
    for (int file = count - 2; file >= 0; file--)
        try_sidestep(level, costs, file, file + 1, corner_of(passage, rank, file + 1));
    subtract_least(costs, count);
}

static Corner corner_near(const Flow *flow, Vec2 at) {
    return (Corner){(int)scalar_clamp(at.x / flow->spacing.x - 0.5, 0, flow->columns - 1),
                    (int)scalar_clamp(at.y / flow->spacing.y - 0.5, 0, flow->rows - 1)};
}

/* It takes in all that the view passes over, and is worked out backwards from the middle of the last view. */
static void add_passage(Flow *flow, Arena *arena, const Level *level, Leg leg) {
    Vec2 motion = vec2_sub(leg.to, leg.from);
    Box area = box_union(level_airspace(level, leg.from), level_airspace(level, leg.to));
    Corner low = corner_near(flow, vec2_add(area.min, flow->spacing));
    Corner high = corner_near(flow, vec2_sub(area.max, flow->spacing));
    Corner end = corner_near(flow, vec2_add(leg.to, vec2(VIEW_WIDTH / 2.0, VIEW_HEIGHT / 2.0)));
    bool is_upright = fabs(motion.y) > fabs(motion.x);
    int step = (is_upright ? motion.y : motion.x) < 0 ? -1 : 1;
    Corner first = step > 0 ? low : high;
    Passage passage = is_upright ? (Passage){leg.way,
                                             true,
                                             first.row,
                                             step,
                                             (end.row - first.row) * step + 1,
                                             low.column,
                                             high.column - low.column + 1,
                                             NULL}
                                 : (Passage){leg.way,
                                             false,
                                             first.column,
                                             step,
                                             (end.column - first.column) * step + 1,
                                             low.row,
                                             high.row - low.row + 1,
                                             NULL};
    passage.rank_count = int_max(passage.rank_count, 1);
    passage.file_count = int_max(passage.file_count, 1);
    passage.regrets = ARENA_NEW(arena, float, passage.rank_count *passage.file_count);
    for (int rank = passage.rank_count - 2; rank >= 0; rank--)
        fill_rank(flow, level, &passage, rank);
    *ARENA_APPEND(arena, flow->passages, flow->passage_count) = passage;
}

Flow flow_create(Arena *arena, const Level *level) {
    Flow flow = {level->grid.columns + 1, int_max(level->grid.rows - 1, 1), .spacing = level->grid.tile_size};
    flow.is_clear = ARENA_NEW(arena, bool, flow.columns *flow.rows);
    Leg run = {.from = level->first_view};
    for (const Leg *leg = level->legs; leg && leg < level->legs + level->leg_count; leg++) {
        if (leg->to.y == leg->from.y && leg->to.x >= leg->from.x) continue;
        run.to = leg->from;
        if (run.to.x > run.from.x) add_passage(&flow, arena, level, run);
        add_passage(&flow, arena, level, *leg);
        run = (Leg){.from = leg->to, .way = leg->way + vec2_length(vec2_sub(leg->to, leg->from))};
    }
    run.to = vec2(level_size(level).x, run.from.y);
    add_passage(&flow, arena, level, run);
    return flow;
}

const Passage *flow_passage(const Flow *flow, double way) {
    int index = flow->passage_count - 1;
    while (index > 0 && flow->passages[index].way > way)
        index--;
    return &flow->passages[index];
}

bool flow_is_near_harm(const Flow *flow, Vec2 at) {
    Corner corner = corner_near(flow, at);
    return !flow->is_clear[corner.column * flow->rows + corner.row];
}

double flow_regret(const Flow *flow, const Passage *passage, Vec2 at) {
    Corner corner = corner_near(flow, at);
    int along = passage->is_upright ? corner.row : corner.column;
    int rank = int_clamp((along - passage->first_rank) * passage->step, 0, passage->rank_count - 1);
    double across = passage->is_upright ? at.x / flow->spacing.x : at.y / flow->spacing.y;
    double file = scalar_clamp(across - 1 - passage->first_file, 0, passage->file_count - 1);
    const float *costs = &passage->regrets[(size_t)rank * (size_t)passage->file_count];
    return scalar_lerp(costs[(int)file], costs[(int)ceil(file)], file - floor(file));
}
