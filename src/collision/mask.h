/* A sprite's solid pixels, a bit each. */
#ifndef COLLISION_MASK_H
#define COLLISION_MASK_H

#include "base/arena.h"
#include "collision/shape.h"

#include <stdint.h>

typedef struct {
    int width, height;
    int words_per_row;
    const uint64_t *words;
} Mask;

/* From `height` rows of RGBA bytes, `pitch` bytes apart. A pixel is solid when its alpha is 128 or more. */
Mask mask_from_rgba(Arena *arena, const uint8_t *rgba, int pitch, int width, int height);

bool mask_solid(const Mask *mask, int x, int y); /* false outside the mask */

#endif
