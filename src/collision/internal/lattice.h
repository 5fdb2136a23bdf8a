/* Internal. Equal cells in rows and columns, some of them solid. Tiles form a lattice, and so do a mask's
 * pixels and the offsets at which two masks collide, so one sweep serves them all. */
#ifndef COLLISION_INTERNAL_LATTICE_H
#define COLLISION_INTERNAL_LATTICE_H

#include "collision/grid.h"

typedef struct {
    Vec2 cell_size;   /* cell (0, 0) has its top-left corner at the origin */
    CellRange extent; /* no cell outside it can be met */
    bool (*solid)(const void *source, int column, int row);
    const void *source;
} Lattice;

/* Bounds are grown by this much before they rule anything out, so that touching and rounding cannot. */
#define BOUNDS_MARGIN 1e-6

static inline bool lattice_solid(const Lattice *lattice, int column, int row) {
    return lattice->solid(lattice->source, column, row);
}

static inline Box lattice_cell_box(const Lattice *lattice, int column, int row) {
    Vec2 size = lattice->cell_size;
    return (Box){{column * size.x, row * size.y}, {(column + 1) * size.x, (row + 1) * size.y}};
}

/* floor(position), held between `low` and `high` while it is still a double and cannot overflow. */
static inline int floor_between(double position, int low, int high) {
    return low + (int)(scalar_clamp(position, low, high) - low);
}

/* The cells of the extent that a box touches. If there are none, a last comes before its first. */
static inline CellRange lattice_cells_near(const Lattice *lattice, Box box) {
    CellRange all = lattice->extent;
    Vec2 size = lattice->cell_size;
    box = box_grown(box, BOUNDS_MARGIN);
    return (CellRange){floor_between(box.min.x / size.x, all.first_column, all.last_column + 1),
                       floor_between(box.min.y / size.y, all.first_row, all.last_row + 1),
                       floor_between(box.max.x / size.x, all.first_column - 1, all.last_column),
                       floor_between(box.max.y / size.y, all.first_row - 1, all.last_row)};
}

/* How a mover meets one solid cell, taken alone. */
typedef Hit CellSweep(const Lattice *lattice, int column, int row, const void *mover, Vec2 motion);

/* The first of those hits along the path of `bounds`, with a normal that points out of a real surface. */
GridHit lattice_first_hit(const Lattice *lattice, Box bounds, Vec2 motion, CellSweep *sweep,
                          const void *mover);

bool lattice_overlap(const Lattice *lattice, Shape shape);
GridHit lattice_sweep(const Lattice *lattice, Shape mover, Vec2 motion);

#endif
