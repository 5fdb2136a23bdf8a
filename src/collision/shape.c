#include "collision/shape.h"

#include "collision/internal/rounded.h"

Box shape_bounds(Shape shape) {
    return rounded_bounds(rounded_from_shape(&shape));
}

/* Squared distance against squared radius: no square root is needed to compare them. */
static bool within_circle(Vec2 offset, double radius) {
    return vec2_length_squared(offset) <= radius * radius;
}

/* Stretching each axis by the other's radius makes the ellipse a circle. Unlike dividing by its own, that is
 * exact for whole numbers. */
static bool within_ellipse(Vec2 offset, Vec2 radii) {
    return within_circle(vec2(offset.x * radii.y, offset.y * radii.x), radii.x * radii.y);
}

/* Shapes overlap when their rims together span the gap between their cores. For two circles that gap runs
 * from centre to centre. For a circle and a box it runs to a side or to a corner, as the centre's region has
 * it, and box_nearest finds which. */
bool shape_overlap(Shape a, Shape b) {
    Rounded first = rounded_from_shape(&a);
    Rounded second = rounded_from_shape(&b);
    Vec2 gap = box_nearest(box_difference(second.core, first.core), vec2(0, 0));
    Vec2 rim = vec2_add(first.rim, second.rim);
    if (rim.x == 0) return gap.x == 0 && gap.y == 0;
    if (!rims_add_up(first.rim, second.rim)) return ellipses_overlap(first.rim, gap, second.rim);
    if (rim.x == rim.y) return within_circle(gap, rim.x);
    return within_ellipse(gap, rim);
}

Hit shape_sweep(Shape mover, Vec2 motion, Shape obstacle) {
    return rounded_sweep(rounded_from_shape(&mover), motion, rounded_from_shape(&obstacle));
}
