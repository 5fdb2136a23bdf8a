/* Scenery as a grid of tiles. The face between two solid tiles is no surface, and all outside is empty. */
#ifndef COLLISION_GRID_H
#define COLLISION_GRID_H

#include "collision/body.h"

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

/* Shots and balls: a body against whole tiles. */
bool grid_overlap(const Grid *grid, Body body);
GridHit grid_sweep(const Grid *grid, Body mover, Vec2 motion);

/* The nearest 2×2 rule, given the sprite's central 8×8 box. An edge exactly on a grid line belongs to the
 * cell right of or below it. */
CellRange grid_core_cells(const Grid *grid, Box core);
bool grid_core_overlap(const Grid *grid, Box core);
GridHit grid_core_sweep(const Grid *grid, Box core, Vec2 motion);

/* Pixel perfect: a mask centred on `at` against the tiles' own pixels. */
bool grid_pixels_overlap(const Grid *grid, const Mask *mask, Vec2 at);
GridHit grid_pixels_sweep(const Grid *grid, const Mask *mask, Vec2 at, Vec2 motion);

#endif
