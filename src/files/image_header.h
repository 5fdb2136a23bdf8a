/* What a picture's first bytes say that it is. A few bytes can claim any size, so the claim is judged before
 * a decoder allocates for it. */
#ifndef FILES_IMAGE_HEADER_H
#define FILES_IMAGE_HEADER_H

#include "files/bytes.h"

typedef struct {
    const char *format; /* "PNG", "JPG", "GIF" or "BMP"; NULL for anything else */
    uint32_t width, height;
} ImageHeader;

ImageHeader image_header(Bytes bytes);

#endif
