/* The four simple shapes, and the two questions that can be asked of any pair: do they overlap, and when
 * does one that moves first meet the other? Every function takes values and returns values. push.h
 * adds a third question: what is the shortest way out of an overlap?
 *
 * These rules hold for the whole collision layer:
 *   - Touching counts as overlap.
 *   - A sweep hits only when it moves inwards: one that starts touching and moves away or along is no hit,
 *     and nor is one that only grazes. One that starts inside hits at time 0, and its normal leads out.
 *   - A normal has length 1 and points from the obstacle towards the mover.
 *   - Where both shapes move, pass the mover's motion minus the obstacle's.
 *   - Any size and any motion may be zero. No radius is negative, and no number is beyond SHAPE_LIMIT. */
#ifndef COLLISION_SHAPE_H
#define COLLISION_SHAPE_H

#include "collision/box.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Up to here a double still tells thousandths of a pixel apart. */
#define SHAPE_LIMIT 1e12

typedef struct {
    Vec2 centre;
    double radius;
} Circle;

typedef struct {
    Vec2 centre, radii;
} Ellipse;

typedef enum { SHAPE_POINT, SHAPE_BOX, SHAPE_CIRCLE, SHAPE_ELLIPSE } ShapeKind;

typedef struct {
    ShapeKind kind;
    union {
        Vec2 point;
        Box box;
        Circle circle;
        Ellipse ellipse;
    };
} Shape;

static inline Shape shape_point(Vec2 point) {
    Shape shape = {SHAPE_POINT, {point}};
    return shape;
}

static inline Shape shape_box(Box box) {
    Shape shape = {SHAPE_BOX, {{0, 0}}};
    shape.box = box;
    return shape;
}

static inline Shape shape_circle(Vec2 centre, double radius) {
    Shape shape = {SHAPE_CIRCLE, {{0, 0}}};
    shape.circle.centre = centre;
    shape.circle.radius = radius;
    return shape;
}

static inline Shape shape_ellipse(Vec2 centre, Vec2 radii) {
    Shape shape = {SHAPE_ELLIPSE, {{0, 0}}};
    shape.ellipse.centre = centre;
    shape.ellipse.radii = radii;
    return shape;
}

static inline Shape shape_moved(Shape shape, Vec2 offset) {
    switch (shape.kind) {
    case SHAPE_POINT: return shape_point(vec2_add(shape.point, offset));
    case SHAPE_BOX: return shape_box(box_moved(shape.box, offset));
    case SHAPE_CIRCLE: return shape_circle(vec2_add(shape.circle.centre, offset), shape.circle.radius);
    case SHAPE_ELLIPSE: break;
    }
    return shape_ellipse(vec2_add(shape.ellipse.centre, offset), shape.ellipse.radii);
}

Box shape_bounds(Shape shape);

bool shape_overlap(Shape a, Shape b);
Hit shape_sweep(Shape mover, Vec2 motion, Shape obstacle);

#ifdef __cplusplus
}
#endif

#endif
