/* Picture files to pixels, within the limits. PNG is read by libpng and the rest by SDL2_image, and neither
 * needs a display. */
#ifndef FILES_IMAGE_H
#define FILES_IMAGE_H

#include "files/disk.h"

#define PNG_SIGNATURE "\x89PNG"

enum { IMAGE_SIDE_LIMIT = 4096 };

typedef struct {
    int width, height;
    const uint8_t *rgba;    /* four bytes a pixel, row after row */
    const uint8_t *indices; /* one byte a pixel when it is a PNG with a palette, or else NULL */
    Bytes postponed;        /* the file, while those two are still to be decoded from it */
    bool has_old_pixels; /* they are to be SDL2_image's, right or wrong, which an old replay collided with */
} Image;

/* How many frames a strip has if they are square, or else 1. */
static inline int image_square_frames(const Image *strip) {
    return strip->width % strip->height == 0 ? strip->width / strip->height : 1;
}

/* These return NULL on success, or else the cause. `room` is the most memory that the pixels may take. */
const char *image_decode(Arena *arena, Bytes bytes, size_t room, Image *image);
const char *image_save(Arena *arena, const Image *image, const char *path); /* as PNG, all or nothing */

/* Like image_decode, but it takes only the size, and the bytes must outlast the Image. Decoding is most of
 * the time that loading takes, and most pictures are never shown in any one level. */
const char *image_postpone(Arena *arena, Bytes bytes, size_t room, Image *image);
const char *image_finish(Arena *arena, Image *image); /* decodes one that was postponed */

/* A quick way to tell that one is not cut short, as it is while it is being saved. */
bool image_ends_as_png(Bytes bytes);

/* With its pixels, whether or not it was postponed. If they prove damaged, it is a magenta block. */
Image image_with_pixels(Arena *arena, Image image);

#endif
