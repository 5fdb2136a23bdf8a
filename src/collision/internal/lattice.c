#include "collision/internal/lattice.h"

#include "collision/internal/rounded.h"
#include "collision/internal/walk.h"

/* How many cells of rock are searched for a way out. */
enum { LONGEST_ESCAPE = 16 };

static int sign(double value) {
    return (value > 0) - (value < 0);
}

/* How far `box` must move in one direction to clear the run of solid cells that starts at this one. */
static double escape_distance(const Lattice *lattice, int column, int row, Box box, int step_x, int step_y) {
    for (int i = 0; i < LONGEST_ESCAPE && lattice_solid(lattice, column + step_x, row + step_y); i++) {
        column += step_x;
        row += step_y;
    }
    Box last = lattice_cell_box(lattice, column, row);
    if (step_x != 0) return step_x > 0 ? last.max.x - box.min.x : box.max.x - last.min.x;
    return step_y > 0 ? last.max.y - box.min.y : box.max.y - last.min.y;
}

static Vec2 shortest_escape(const Lattice *lattice, int column, int row, Box box) {
    static const int STEPS[][2] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
    Vec2 best = {0, -1};
    double shortest = HUGE_VAL;
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        double distance = escape_distance(lattice, column, row, box, STEPS[i][0], STEPS[i][1]);
        if (distance < shortest) {
            shortest = distance;
            best = vec2(STEPS[i][0], STEPS[i][1]);
        }
    }
    return best;
}

/* The face between two solid cells is no surface, so a normal keeps only what points at an empty cell.
 * `contact` is the mover's bounds at the time of the hit. */
static Vec2 surface_normal(const Lattice *lattice, GridHit met, Box contact) {
    int x = sign(met.hit.normal.x);
    int y = sign(met.hit.normal.y);
    bool open_x = x != 0 && !lattice_solid(lattice, met.column + x, met.row);
    bool open_y = y != 0 && !lattice_solid(lattice, met.column, met.row + y);
    if (open_x && open_y) return met.hit.normal;
    if (open_x) return vec2(x, 0);
    if (open_y) return vec2(0, y);
    return shortest_escape(lattice, met.column, met.row, contact);
}

GridHit lattice_first_hit(const Lattice *lattice, Box bounds, Vec2 motion, CellSweep *sweep,
                          const void *mover) {
    GridHit first = {0};
    for (Walk walk = walk_start(lattice, bounds, motion); walk_next(&walk);) {
        if (!lattice_solid(lattice, walk.column, walk.row)) continue;
        Hit hit = sweep(lattice, walk.column, walk.row, mover, motion);
        if (!hit_precedes(hit, first.hit)) continue;
        first = (GridHit){hit, walk.column, walk.row};
        if (hit.time == 0) break;
        walk_end_at(&walk, hit.time);
    }
    if (first.hit.found) {
        first.hit.normal =
            surface_normal(lattice, first, box_moved(bounds, vec2_scale(motion, first.hit.time)));
    }
    return first;
}

bool lattice_overlap(const Lattice *lattice, Shape shape) {
    CellRange near = lattice_cells_near(lattice, shape_bounds(shape));
    for (int row = near.first_row; row <= near.last_row; row++) {
        for (int column = near.first_column; column <= near.last_column; column++) {
            if (!lattice_solid(lattice, column, row)) continue;
            if (shape_overlap(shape, shape_box(lattice_cell_box(lattice, column, row)))) return true;
        }
    }
    return false;
}

/* A shot may meet a dozen of a mask's pixels, so the sweep is inlined here, where much of it falls away. */
__attribute__((flatten)) static Hit sweep_rounded(const Lattice *lattice, int column, int row,
                                                  const void *mover, Vec2 motion) {
    const Rounded *rounded = mover;
    return rounded_sweep(*rounded, motion, (Rounded){.core = lattice_cell_box(lattice, column, row)});
}

/* Where two solid cells touch only at a corner, a mover with no thickness could graze both and slip through.
 * So that corner is an obstacle of its own, and belongs to whichever cell lies ahead. */
static Hit sweep_pinches(const Lattice *lattice, int column, int row, Box thin, Vec2 motion) {
    Box cell = lattice_cell_box(lattice, column, row);
    Hit first = {0};
    for (int y = -1; y <= 1; y += 2) {
        for (int x = -1; x <= 1; x += 2) {
            bool faces_mover = x * motion.x < 0 || y * motion.y < 0;
            if (!faces_mover || !lattice_solid(lattice, column + x, row + y)) continue;
            Vec2 corner = vec2(x < 0 ? cell.min.x : cell.max.x, y < 0 ? cell.min.y : cell.max.y);
            Hit hit = shape_sweep(shape_box(thin), motion, shape_point(corner));
            if (hit_precedes(hit, first)) first = hit;
        }
    }
    return first;
}

/* Such a mover could also slide along the seam between two cells, touching both and entering neither. So
 * while it lies on a seam, the two count as one box. */
static Hit sweep_thin(const Lattice *lattice, int column, int row, const void *mover, Vec2 motion) {
    Box thin = *(const Box *)mover;
    Box cell = lattice_cell_box(lattice, column, row);
    bool on_right_edge = motion.x == 0 && thin.min.x == cell.max.x && thin.max.x == cell.max.x;
    bool on_lower_edge = motion.y == 0 && thin.min.y == cell.max.y && thin.max.y == cell.max.y;
    int last_column = column + (on_right_edge && lattice_solid(lattice, column + 1, row));
    int last_row = row + (on_lower_edge && lattice_solid(lattice, column, row + 1) &&
                          lattice_solid(lattice, last_column, row + 1));
    Box joined = box_union(cell, lattice_cell_box(lattice, last_column, last_row));

    Hit hit = shape_sweep(shape_box(thin), motion, shape_box(joined));
    return hit.found ? hit : sweep_pinches(lattice, column, row, thin, motion);
}

GridHit lattice_sweep(const Lattice *lattice, Shape mover, Vec2 motion) {
    Rounded rounded = rounded_from_shape(&mover);
    Box bounds = rounded_bounds(rounded);
    bool is_thin = bounds.min.x == bounds.max.x || bounds.min.y == bounds.max.y;
    if (is_thin) return lattice_first_hit(lattice, bounds, motion, sweep_thin, &bounds);
    return lattice_first_hit(lattice, bounds, motion, sweep_rounded, &rounded);
}
