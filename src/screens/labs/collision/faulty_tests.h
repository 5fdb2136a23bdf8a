/* Tests that look right and are not. The game uses none of them: they are here to be seen failing. */
#ifndef SCREENS_LABS_COLLISION_FAULTY_TESTS_H
#define SCREENS_LABS_COLLISION_FAULTY_TESTS_H

#include "collision/grid.h"

/* Whether a corner of `a` is in `b`. It misses a cross, and `b` inside `a`. */
bool faulty_corners_overlap(Box a, Box b);

/* Stretches y until the ellipse is round, and forgets that this spoils the circle. Right for a point. */
bool faulty_stretched_overlap(Circle circle, Ellipse ellipse);

/* Looks only where the mover is after each step. Gives the first step that overlaps, or 0 for none. */
int faulty_first_overlap(Shape mover, Vec2 step, int step_count, Shape obstacle);

/* Moves the ball, and turns it back if it is then in the paddle. */
void faulty_bounce_after(Body *ball, Vec2 *step, Body paddle);

/* A square of cells, `side` each way, from the one under the sprite's top left corner. */
CellRange faulty_cells(const Grid *grid, Box sprite, int side);
bool faulty_cells_overlap(const Grid *grid, CellRange cells);

#endif
