#include "collision/internal/walk.h"

#include "collision/internal/span.h"

/* Where a path covers no more columns than this, working out which of them a row needs costs more than it
 * saves. */
enum { NARROW = 6 };

static CellRange cells_between(const Walk *walk, double from_time, double to_time) {
    Box from = box_moved(walk->box, vec2_scale(walk->motion, from_time));
    Box to = box_moved(walk->box, vec2_scale(walk->motion, to_time));
    return lattice_cells_near(walk->lattice, box_union(from, to));
}

/* At least the cells that the box passes over while it is level with the present row. */
static CellRange cells_in_row(const Walk *walk) {
    if (walk->all.last_column - walk->all.first_column < NARROW) return walk->all;
    Span level = SPAN_ALWAYS;
    if (walk->motion.y != 0) {
        Box row = box_grown(lattice_cell_box(walk->lattice, 0, walk->row), BOUNDS_MARGIN);
        level = span_crossing(walk->motion.y, row.min.y - walk->box.max.y, row.max.y - walk->box.min.y);
    }
    return cells_between(walk, scalar_clamp(level.enter, 0, walk->end_time),
                         scalar_clamp(level.leave, 0, walk->end_time));
}

Walk walk_start(const Lattice *lattice, Box box, Vec2 motion) {
    Walk walk = {.lattice = lattice, .box = box, .motion = motion, .end_time = 1};
    walk.column_step = motion.x < 0 ? -1 : 1;
    walk.row_step = motion.y < 0 ? -1 : 1;

    /* It begins at the end of the row before the first. */
    walk.all = cells_between(&walk, 0, 1);
    walk.row = walk.row_step > 0 ? walk.all.first_row - 1 : walk.all.last_row + 1;
    walk.end_row = walk.row_step > 0 ? walk.all.last_row : walk.all.first_row;
    return walk;
}

static bool is_past(int index, int end, int step) {
    return step > 0 ? index > end : index < end;
}

bool walk_next(Walk *walk) {
    walk->column += walk->column_step;
    while (is_past(walk->column, walk->end_column, walk->column_step)) {
        walk->row += walk->row_step;
        if (is_past(walk->row, walk->end_row, walk->row_step)) return false;
        CellRange cells = cells_in_row(walk);
        walk->column = walk->column_step > 0 ? cells.first_column : cells.last_column;
        walk->end_column = walk->column_step > 0 ? cells.last_column : cells.first_column;
    }
    return true;
}

void walk_end_at(Walk *walk, double time) {
    walk->end_time = time;
    walk->all = cells_between(walk, 0, time);
    CellRange in_row = cells_in_row(walk);
    walk->end_row = walk->row_step > 0 ? walk->all.last_row : walk->all.first_row;
    walk->end_column = walk->column_step > 0 ? in_row.last_column : in_row.first_column;
}
