/* The four simple shapes, and the two questions that can be asked of any pair: do they overlap, and when
 * does one that moves first meet the other? Every function takes values and returns values.
 *
 * These rules hold for the whole collision layer:
 *   - Touching counts as overlap.
 *   - A sweep hits only when it moves inwards: one that starts touching and moves away or along is no hit.
 *     One that starts inside hits at time 0.
 *   - A normal has length 1 and points from the obstacle towards the mover.
 *   - Where both shapes move, pass the mover's motion minus the obstacle's. */
#ifndef COLLISION_SHAPE_H
#define COLLISION_SHAPE_H

#include "base/vec2.h"

#include <stdbool.h>

typedef struct {
    Vec2 min, max;
} Box;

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

typedef struct {
    bool found;
    double time; /* the fraction of the motion at first contact, from 0 to 1 */
    Vec2 normal;
} Hit;

Box box_from_corners(Vec2 a, Vec2 b);
Box box_around(Vec2 centre, Vec2 half_size);
Box box_moved(Box box, Vec2 offset);
Box box_grown(Box box, double margin);
Box box_union(Box a, Box b);
Box box_swept(Box box, Vec2 motion); /* all that the box covers on its way */
bool box_overlaps(Box a, Box b);
bool box_contains(Box box, Vec2 point);

Shape shape_point(Vec2 point);
Shape shape_box(Box box);
Shape shape_circle(Vec2 centre, double radius);
Shape shape_ellipse(Vec2 centre, Vec2 radii);
Shape shape_moved(Shape shape, Vec2 offset);
Box shape_bounds(Shape shape);

bool shape_overlap(Shape a, Shape b);
Hit shape_sweep(Shape mover, Vec2 motion, Shape obstacle);

/* Whether `a` is a hit that comes before `b`, or `b` is none. */
bool hit_precedes(Hit a, Hit b);

/* The screen-edge test: when a box that moves inside `bounds` first reaches one of their edges. */
Hit box_sweep_within(Box mover, Vec2 motion, Box bounds);

#endif
