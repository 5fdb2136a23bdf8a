#include "collision/grid.h"

#include "collision/internal/pixels.h"
#include "collision/internal/tiles.h"

bool grid_solid(const Grid *grid, int column, int row) {
    if (column < 0 || column >= grid->columns || row < 0 || row >= grid->rows) return false;
    return grid->cells[row * grid->columns + column] != 0;
}

static bool mask_overlaps_tiles(const Lattice *tiles, Body masked) {
    CellRange near = lattice_cells_near(tiles, body_bounds(masked));
    for (int row = near.first_row; row <= near.last_row; row++) {
        for (int column = near.first_column; column <= near.last_column; column++) {
            if (!lattice_solid(tiles, column, row)) continue;
            if (pixels_overlap_shape(masked, shape_box(lattice_cell_box(tiles, column, row)))) return true;
        }
    }
    return false;
}

bool grid_overlap(const Grid *grid, Body body) {
    Lattice tiles = tiles_lattice(grid);
    if (body.mask) return mask_overlaps_tiles(&tiles, body);
    for (int i = 0; i < body.compound->count; i++) {
        if (lattice_overlap(&tiles, shape_moved(body.compound->parts[i], body.at))) return true;
    }
    return false;
}

static Hit sweep_mask(const Lattice *tiles, int column, int row, const void *mover, Vec2 motion) {
    const Body *masked = mover;
    return pixels_sweep_shape(*masked, motion, shape_box(lattice_cell_box(tiles, column, row)));
}

GridHit grid_internal_sweep(const Grid *grid, const Compound *compound, const Mask *mask, double x, double y,
                            double dx, double dy) {
    Body mover = {compound, mask, {x, y}};
    Vec2 motion = {dx, dy};
    Box bounds = body_bounds(mover);
    if (tiles_plainly_clear(grid, bounds, motion)) return (GridHit){0};

    Lattice tiles = tiles_lattice(grid);
    if (mover.mask) return lattice_first_hit(&tiles, bounds, motion, sweep_mask, &mover);
    GridHit first = {0};
    for (int i = 0; i < mover.compound->count; i++) {
        GridHit met = lattice_sweep(&tiles, shape_moved(mover.compound->parts[i], mover.at), motion);
        if (hit_precedes(met.hit, first.hit)) first = met;
    }
    return first;
}
