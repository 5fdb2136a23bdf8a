/* An upright rectangle, edges included. It is both a shape and the bounds of every other shape. */
#ifndef COLLISION_BOX_H
#define COLLISION_BOX_H

#include "base/scalar.h"
#include "collision/hit.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    Vec2 min, max;
} Box;

/* Two opposite corners, in either order. */
static inline Box box_from_corners(Vec2 a, Vec2 b) {
    Box result = {{scalar_min(a.x, b.x), scalar_min(a.y, b.y)}, {scalar_max(a.x, b.x), scalar_max(a.y, b.y)}};
    return result;
}

static inline Box box_around(Vec2 centre, Vec2 half_size) {
    Box result = {vec2_sub(centre, half_size), vec2_add(centre, half_size)};
    return result;
}

static inline Box box_moved(Box box, Vec2 offset) {
    Box result = {vec2_add(box.min, offset), vec2_add(box.max, offset)};
    return result;
}

static inline Box box_grown(Box box, double margin) {
    Box result = {{box.min.x - margin, box.min.y - margin}, {box.max.x + margin, box.max.y + margin}};
    return result;
}

static inline Box box_union(Box a, Box b) {
    Box result = {{scalar_min(a.min.x, b.min.x), scalar_min(a.min.y, b.min.y)},
                  {scalar_max(a.max.x, b.max.x), scalar_max(a.max.y, b.max.y)}};
    return result;
}

/* All that the box covers on its way. */
static inline Box box_swept(Box box, Vec2 motion) {
    return box_union(box, box_moved(box, motion));
}

/* Boxes overlap when their intervals do on both axes. Asking whether one holds a corner of the other would
 * miss two bars that form a cross. */
static inline bool box_overlaps(Box a, Box b) {
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

static inline bool box_contains(Box box, Vec2 point) {
    return box.min.x <= point.x && point.x <= box.max.x && box.min.y <= point.y && point.y <= box.max.y;
}

/* The point of the box that is nearest to `point`: on a side, at a corner, or `point` itself if inside. */
static inline Vec2 box_nearest(Box box, Vec2 point) {
    return vec2(scalar_clamp(point.x, box.min.x, box.max.x), scalar_clamp(point.y, box.min.y, box.max.y));
}

/* The lines of a box's edges cut the plane into nine regions: (0, 0) is the box, a region with one zero faces
 * a side, and the other four face a corner. */
typedef struct {
    int x; /* -1 left of the box, 1 right of it */
    int y; /* -1 above the box, 1 below it */
} BoxRegion;

static inline BoxRegion box_region(Box box, Vec2 point) {
    BoxRegion region = {(point.x > box.max.x) - (point.x < box.min.x),
                        (point.y > box.max.y) - (point.y < box.min.y)};
    return region;
}

/* The screen-edge test: when a box that moves inside `bounds` first reaches one of their edges. The normal
 * points back inside. A box that is already past an edge hits at 0, unless it is on its way back. */
Hit box_sweep_within(Box mover, Vec2 motion, Box bounds);

#ifdef __cplusplus
}
#endif

#endif
