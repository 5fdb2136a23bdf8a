/* Internal. Every shape is a box with a rim round it: a circle is a point with a round rim, an ellipse a
 * point with an oval one, and a box has no rim.
 *
 * This uses the Minkowski sum: grow the obstacle by the mover's shape, and the mover can be taken as a point.
 * A circle of radius 3 against a box is its centre against that box with a rim 3 thick. Growing adds box to
 * box and rim to rim, so all sixteen pairs of shapes come down to one question about a point, which ray.h
 * answers. */
#ifndef COLLISION_INTERNAL_ROUNDED_H
#define COLLISION_INTERNAL_ROUNDED_H

#include "collision/internal/ellipses.h"
#include "collision/internal/ray.h"
#include "collision/shape.h"

typedef struct {
    Box core;
    Vec2 rim; /* its two radii: both zero, or neither */
} Rounded;

static inline Rounded rounded_from_shape(const Shape *shape) {
    switch (shape->kind) {
    case SHAPE_POINT: return (Rounded){{shape->point, shape->point}, {0, 0}};
    case SHAPE_BOX: return (Rounded){shape->box, {0, 0}};
    case SHAPE_CIRCLE: {
        Circle circle = shape->circle;
        return (Rounded){{circle.centre, circle.centre}, {circle.radius, circle.radius}};
    }
    case SHAPE_ELLIPSE: break;
    }
    Ellipse ellipse = shape->ellipse;
    bool flat = ellipse.radii.x == 0 || ellipse.radii.y == 0;
    if (flat) return (Rounded){box_around(ellipse.centre, ellipse.radii), {0, 0}};
    return (Rounded){{ellipse.centre, ellipse.centre}, ellipse.radii};
}

static inline Box rounded_bounds(Rounded rounded) {
    return (Box){vec2_sub(rounded.core.min, rounded.rim), vec2_add(rounded.core.max, rounded.rim)};
}

/* The offsets by which `mover` could be moved to overlap `obstacle`. */
static inline Box box_difference(Box obstacle, Box mover) {
    return (Box){vec2_sub(obstacle.min, mover.max), vec2_sub(obstacle.max, mover.min)};
}

/* Two rims add up to an ellipse only if they have the same proportions, or one of them is nothing. */
static inline bool rims_add_up(Vec2 a, Vec2 b) {
    return a.x * b.y == a.y * b.x;
}

static inline Hit rounded_sweep(Rounded mover, Vec2 motion, Rounded obstacle) {
    Box core = box_difference(obstacle.core, mover.core);
    Vec2 rim = vec2_add(obstacle.rim, mover.rim);
    if (rim.x == 0) return ray_box(motion, core);
    if (!rims_add_up(mover.rim, obstacle.rim))
        return ellipses_sweep(mover.rim, motion, core.min, obstacle.rim);
    if (rim.x == rim.y) return ray_round_box(motion, core, rim.x);
    return ray_oval_box(motion, core, rim);
}

#endif
