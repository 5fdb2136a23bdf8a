/* Internal. The cells that a moving box passes over: row by row and along each row, both in the direction of
 * travel. A row is entered only where the path crosses it, so a long diagonal costs its length, not its area.
 *
 *     for (Walk walk = walk_start(lattice, box, motion); walk_next(&walk);) visit(walk.column, walk.row);
 */
#ifndef COLLISION_INTERNAL_WALK_H
#define COLLISION_INTERNAL_WALK_H

#include "collision/internal/lattice.h"

typedef struct {
    int column, row;

    const Lattice *lattice;
    Box box;
    Vec2 motion;
    double end_time;
    CellRange all;             /* the cells near the path until then */
    int column_step, row_step; /* 1 or -1 */
    int end_column, end_row;
} Walk;

Walk walk_start(const Lattice *lattice, Box box, Vec2 motion);
bool walk_next(Walk *walk);

/* Leaves out the cells that the box reaches only after `time`. */
void walk_end_at(Walk *walk, double time);

#endif
