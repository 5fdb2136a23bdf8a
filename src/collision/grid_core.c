/* The nearest 2×2 cells. A 16×16 sprite on 8×8 tiles lies across 3×3 cells, and the four that it covers most
 * are those that hold the corners of its central 8×8 box, the core. */
#include "collision/grid.h"

#include "collision/internal/span.h"
#include "collision/internal/tiles.h"

/* Far enough outside any grid, and near enough that a count of cells fits in an int. */
enum { FARTHEST_CELL = 1 << 29 };

static int cell_holding(double position, double tile_size) {
    double exact = scalar_clamp(position / tile_size, -FARTHEST_CELL, FARTHEST_CELL);
    int towards_zero = (int)exact;
    return towards_zero - (towards_zero > exact);
}

CellRange grid_core_cells(const Grid *grid, Box core) {
    Vec2 size = grid->tile_size;
    return (CellRange){cell_holding(core.min.x, size.x), cell_holding(core.min.y, size.y),
                       cell_holding(core.max.x, size.x), cell_holding(core.max.y, size.y)};
}

bool grid_core_overlap(const Grid *grid, Box core) {
    CellRange cells = grid_core_cells(grid, core);
    int last_column = int_min(cells.last_column, grid->columns - 1);
    int last_row = int_min(cells.last_row, grid->rows - 1);
    for (int row = int_max(cells.first_row, 0); row <= last_row; row++) {
        for (int column = int_max(cells.first_column, 0); column <= last_column; column++) {
            if (grid->cells[row * grid->columns + column]) return true;
        }
    }
    return false;
}

/* The core is in a cell at the offsets from `low` up to, but not including, `high`. */
static Span span_half_open(double motion, double low, double high) {
    if (motion != 0) return span_crossing(motion, low, high);
    return low <= 0 && 0 < high ? SPAN_ALWAYS : SPAN_NEVER;
}

/* So the instant of entering belongs to a span when moving forwards, and that of leaving when moving back. */
static bool span_holds(Span span, double motion, double time) {
    if (motion < 0) return span.enter < time && time <= span.leave;
    return span.enter <= time && time < span.leave;
}

static Hit sweep_core(const Lattice *tiles, int column, int row, const void *mover, Vec2 motion) {
    const Box *core = mover;
    Box tile = lattice_cell_box(tiles, column, row);
    Span x = span_half_open(motion.x, tile.min.x - core->max.x, tile.max.x - core->min.x);
    Span y = span_half_open(motion.y, tile.min.y - core->max.y, tile.max.y - core->min.y);

    /* No face was crossed, so the lattice is left to find the way out. */
    if (span_holds(x, motion.x, 0) && span_holds(y, motion.y, 0)) return (Hit){.found = true};

    double enter = scalar_max(x.enter, y.enter);
    if (enter < 0 || enter > 1) return (Hit){0};
    bool in_on_arrival = span_holds(x, motion.x, enter) && span_holds(y, motion.y, enter);
    bool in_afterwards = enter < scalar_min(scalar_min(x.leave, y.leave), 1);
    if (!in_on_arrival && !in_afterwards) return (Hit){0};

    /* Corner to corner, the axis that has yet to come in is the one that is entered last. */
    if (x.enter == y.enter && motion.x < 0 && motion.y > 0) return (Hit){true, fabs(enter), {1, 0}};
    return (Hit){true, fabs(enter), span_normal(x, y, motion)};
}

GridHit grid_core_sweep(const Grid *grid, Box core, Vec2 motion) {
    if (tiles_plainly_clear(grid, core, motion)) return (GridHit){0};
    Lattice tiles = tiles_lattice(grid);
    return tiles_stop_short(lattice_first_hit(&tiles, core, motion, sweep_core, &core), motion);
}
