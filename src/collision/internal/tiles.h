/* Internal. What the three ways of meeting a Grid have in common. */
#ifndef COLLISION_INTERNAL_TILES_H
#define COLLISION_INTERNAL_TILES_H

#include "collision/internal/lattice.h"

static inline bool tiles_solid(const void *grid, int column, int row) {
    return grid_solid(grid, column, row);
}

static inline Lattice tiles_lattice(const Grid *grid) {
    return (Lattice){grid->tile_size, {0, 0, grid->columns - 1, grid->rows - 1}, tiles_solid, grid};
}

/* A quick look that spares most movers the sweep, since most are in open space. It gives up on a long path,
 * whose bounds hold far more cells than the path itself. */
static inline bool tiles_plainly_clear(const Grid *grid, Box bounds, Vec2 motion) {
    enum { MOST_CELLS_ACROSS = 8 };
    Lattice tiles = tiles_lattice(grid);
    CellRange near = lattice_cells_near(&tiles, box_swept(bounds, motion));
    if (near.last_column < near.first_column || near.last_row < near.first_row) return true;

    /* A shot lies on one, two or four cells, and its four corners find them with no loop to mispredict. */
    if (near.last_column - near.first_column <= 1 && near.last_row - near.first_row <= 1) {
        const uint8_t *top = grid->cells + (ptrdiff_t)near.first_row * grid->columns;
        const uint8_t *bottom = grid->cells + (ptrdiff_t)near.last_row * grid->columns;
        return !(top[near.first_column] | top[near.last_column] | bottom[near.first_column] |
                 bottom[near.last_column]);
    }
    if (near.last_column - near.first_column >= MOST_CELLS_ACROSS) return false;
    if (near.last_row - near.first_row >= MOST_CELLS_ACROSS) return false;
    for (int row = near.first_row; row <= near.last_row; row++) {
        for (int column = near.first_column; column <= near.last_column; column++) {
            if (grid->cells[row * grid->columns + column]) return false;
        }
    }
    return true;
}

/* A mover that slides backs away from the face that it hit. In a corner it reaches a second face at the same
 * instant, so it is stopped a hair early, where it is clear of both. */
static inline GridHit tiles_stop_short(GridHit met, Vec2 motion) {
    const double hair = 1e-9;
    if (met.hit.time > 0) met.hit.time = scalar_max(met.hit.time - hair / vec2_length(motion), 0);
    return met;
}

#endif
