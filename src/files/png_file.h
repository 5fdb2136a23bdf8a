/* PNG, through libpng itself. SDL2_image loses a palette's indices, and gets grey and 16-bit pictures wrong
 * when they have a clear colour. */
#ifndef FILES_PNG_FILE_H
#define FILES_PNG_FILE_H

#include "files/image.h"

/* These return NULL on success, or else libpng's words for the cause. */
const char *png_file_measure(Arena *arena, Bytes bytes, Image *image); /* only its width and height */
const char *png_file_decode(Arena *arena, Bytes bytes, Image *image);
const char *png_file_encode(Arena *arena, const Image *image, Bytes *bytes);

#endif
