#include "screens/labs/collision/faulty_tests.h"

bool faulty_corners_overlap(Box a, Box b) {
    return box_contains(b, a.min) || box_contains(b, vec2(a.max.x, a.min.y)) || box_contains(b, a.max) ||
           box_contains(b, vec2(a.min.x, a.max.y));
}

bool faulty_stretched_overlap(Circle circle, Ellipse ellipse) {
    Vec2 offset = vec2_sub(circle.centre, ellipse.centre);
    offset.y = offset.y * ellipse.radii.x / ellipse.radii.y;
    return shape_overlap(shape_circle(offset, circle.radius), shape_circle(vec2(0, 0), ellipse.radii.x));
}

int faulty_first_overlap(Shape mover, Vec2 step, int step_count, Shape obstacle) {
    for (int i = 1; i <= step_count; i++)
        if (shape_overlap(shape_moved(mover, vec2_scale(step, i)), obstacle)) return i;
    return 0;
}

void faulty_bounce_after(Body *ball, Vec2 *step, Body paddle) {
    ball->at = vec2_add(ball->at, *step);
    if (body_overlap(*ball, paddle)) step->x = -step->x;
}

CellRange faulty_cells(const Grid *grid, Box sprite, int side) {
    CellRange cells = grid_core_cells(grid, sprite);
    cells.last_column = cells.first_column + side - 1;
    cells.last_row = cells.first_row + side - 1;
    return cells;
}

bool faulty_cells_overlap(const Grid *grid, CellRange cells) {
    for (int row = cells.first_row; row <= cells.last_row; row++)
        for (int column = cells.first_column; column <= cells.last_column; column++)
            if (grid_solid(grid, column, row)) return true;
    return false;
}
