/* The size that a JPEG, GIF or BMP claims. A few bytes can claim any size, and SDL2_image would allocate for
 * it before saying what it is. */
#ifndef FILES_IMAGE_HEADER_H
#define FILES_IMAGE_HEADER_H

#include "files/bytes.h"

typedef struct {
    const char *format; /* "JPG", "GIF" or "BMP"; NULL for anything else */
    uint32_t width, height;
} ImageHeader;

ImageHeader image_header(Bytes bytes);

#endif
