/* Scenery as a grid of tiles. The face between two solid tiles is no surface, and all outside is empty. */
#ifndef COLLISION_GRID_H
#define COLLISION_GRID_H

#include "collision/body.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    int columns, rows;
    Vec2 tile_size;
    const uint8_t *cells; /* row by row; 0 is empty and anything else is solid */

    /* For pixel-perfect tests only: solid cell i has the pixels masks[mask_indices[i]]. */
    const Mask *masks;
    const uint16_t *mask_indices;
} Grid;

typedef struct {
    Hit hit;
    int column, row; /* the tile that was met */
} GridHit;

typedef struct {
    int first_column, first_row, last_column, last_row;
} CellRange;

bool grid_solid(const Grid *grid, int column, int row);

/* Internal. A Body crosses a call through memory, and the stall that follows doubles the cost of a shot in
 * open space. Its fields, taken one by one, stay in registers. */
GridHit grid_internal_sweep(const Grid *grid, const Compound *compound, const Mask *mask, double x, double y,
                            double dx, double dy);

/* Shots and balls: a body against whole tiles. A sweep costs in proportion to its path. Not even a point can
 * pass along the seam between two tiles, or between two that touch at a corner. */
static inline GridHit grid_sweep(const Grid *grid, Body mover, Vec2 motion) {
    return grid_internal_sweep(grid, mover.compound, mover.mask, mover.at.x, mover.at.y, motion.x, motion.y);
}

bool grid_overlap(const Grid *grid, Body body);

/* The nearest 2×2 rule, given the sprite's central 8×8 box. An edge exactly on a grid line belongs to the
 * cell right of or below it. Where tiles are smaller than the core, all the cells under it count.
 *
 * This sweep and the next are made for sliding. The normal lies along an axis, and the time is 1e-9 px short
 * of contact. Move there, back off 1e-6 px along the normal, and sweep what is left of the motion. */
CellRange grid_core_cells(const Grid *grid, Box core);
bool grid_core_overlap(const Grid *grid, Box core);
GridHit grid_core_sweep(const Grid *grid, Box core, Vec2 motion);

/* Pixel perfect: a mask centred on `at` against the tiles' own pixels, as mask against mask. Nothing is
 * stepped, but pixels may overlap by 1e-6 px unnoticed. The tile size must be a whole number of pixels, and
 * each tile's mask must fit in it. */
bool grid_pixels_overlap(const Grid *grid, const Mask *mask, Vec2 at);
GridHit grid_pixels_sweep(const Grid *grid, const Mask *mask, Vec2 at, Vec2 motion);

#ifdef __cplusplus
}
#endif

#endif
