/* Internal. The questions that can be asked of a mask.
 *
 * Masks can be compared bit for bit only at whole offsets. But at the offset 2.3 each pixel lies across the
 * two that it would cover at 2 and at 3, so the masks collide there just when they do at 2 or at 3. Mark the
 * whole offsets that collide as the solid cells of a lattice, and the moving mask is a 1×1 box among them. */
#ifndef COLLISION_INTERNAL_PIXELS_H
#define COLLISION_INTERNAL_PIXELS_H

#include "collision/internal/lattice.h"
#include "collision/push.h"

/* A mask's own pixels, with its top-left corner at the origin. */
Lattice pixels_lattice(const Mask *mask);

/* Whether `a`, with its corner on the pixel (x, y) of `b`, has a solid pixel on one of b's. */
bool pixels_collide(const Mask *a, int x, int y, const Mask *b);

/* The box that stands for a mask with its top-left corner here. Sweep it with lattice_sweep. */
static inline Box pixels_unit_box(Vec2 corner) {
    return (Box){corner, {corner.x + 1, corner.y + 1}};
}

/* Whether that box shares some area with a solid cell: touching is not enough. */
bool pixels_overlap_offsets(const Lattice *offsets, Box unit);

/* One body of the two has a mask, or both have. */
bool pixels_overlap(Body a, Body b);
Hit pixels_sweep(Body mover, Vec2 motion, Body obstacle);

/* Both have masks, and they overlap. */
Push pixels_push_out(Body mover, Body obstacle);

/* The body has a mask. */
bool pixels_overlap_shape(Body masked, Shape shape);
Hit pixels_sweep_shape(Body masked, Vec2 motion, Shape obstacle);

#endif
