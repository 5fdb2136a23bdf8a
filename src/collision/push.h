/* Pushing out of an overlap: the shortest move that parts two things, which is also called the minimum
 * translation vector. Its length is the penetration depth.
 *
 *     Push push = body_push_out(ball, paddle);
 *     if (push.found) ball.at = vec2_advance(ball.at, push.direction, push.depth);
 *
 * Touching counts as overlap, so the depth includes a gap of about 1e-6 px. The push clears all of the
 * obstacle's parts, pixels or tiles at once, even where the way out of one leads into the next. */
#ifndef COLLISION_PUSH_H
#define COLLISION_PUSH_H

#include "collision/grid.h"

#ifdef __cplusplus
extern "C" {
#endif

/* All zero when there is no overlap. */
typedef struct {
    bool found;
    double depth;   /* how far the mover must go */
    Vec2 direction; /* of length 1: the way that it must go */
} Push;

/* Each finds a push just when the `_overlap` function of the same name says true. */
Push shape_push_out(Shape mover, Shape obstacle);
Push body_push_out(Body mover, Body obstacle);
Push grid_push_out(const Grid *grid, Body mover);
Push grid_pixels_push_out(const Grid *grid, const Mask *mask, Vec2 at);

#ifdef __cplusplus
}
#endif

#endif
