/* A sprite's solid pixels, a bit each. Put one in a Body to ask questions of it.
 *
 * Each solid pixel is a square of side 1, and a mask may stand at any fraction of a pixel. Nothing is rounded
 * and no path is sampled, so times and normals are exact. Against a shape, touching counts as it does
 * everywhere; but two masks overlap only where their pixels share some area, as they would on the screen. */
#ifndef COLLISION_MASK_H
#define COLLISION_MASK_H

#include "base/arena.h"
#include "collision/shape.h"

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    int width, height;
    int words_per_row;
    const uint64_t *words; /* pixel x is bit x % 64 of word x / 64 in its row; spare bits are 0 */
} Mask;

/* From `height` rows of RGBA bytes, `pitch` bytes apart. A pixel is solid when its alpha is 128 or more.
 * For one frame of a sheet, pass the address of the frame's first pixel and the sheet's pitch. */
Mask mask_from_rgba(Arena *arena, const uint8_t *rgba, int pitch, int width, int height);

/* A mask of the same size, with only the pixels that have `margin` solid ones round them on every side. */
Mask mask_shrunk(Arena *arena, const Mask *mask, int margin);

bool mask_solid(const Mask *mask, int x, int y); /* false outside the mask */

/* The box of the whole mask, solid or not, when it is centred on `at`. */
static inline Box mask_bounds(const Mask *mask, Vec2 at) {
    return box_around(at, vec2(mask->width / 2.0, mask->height / 2.0));
}

#ifdef __cplusplus
}
#endif

#endif
