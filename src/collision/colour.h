/* The colour check: an indexed picture whose colours mean things. Each pixel under a body looks up its
 * effects in a table. Old games read the frame that they had just drawn; reading the picture instead keeps
 * the rules apart from drawing. */
#ifndef COLLISION_COLOUR_H
#define COLLISION_COLOUR_H

#include "collision/body.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { COLOUR_COUNT = 256 };

typedef struct {
    int width, height;
    const uint8_t *pixels;   /* palette indices, row by row */
    const uint32_t *effects; /* for each of COLOUR_COUNT indices, a set of bits that mean what you like */
    Vec2 origin;             /* where the picture's top-left corner lies */
    Vec2 pixel_size;         /* (1, 1), or more for a coarse picture that covers much ground */
} ColourField;

/* The effects of all the pixels that a body covers on its way, joined with `|`. For a body at rest, pass no
 * motion. A shape takes in the pixels that it touches, and a mask only those under its own. */
uint32_t colour_effects(const ColourField *field, Body body, Vec2 motion);

#ifdef __cplusplus
}
#endif

#endif
