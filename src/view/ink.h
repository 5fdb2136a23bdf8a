/* Where a picture is not clear. Without a GPU a clear pixel costs nearly as much to draw as any other, and
 * most of a backdrop is clear. */
#ifndef VIEW_INK_H
#define VIEW_INK_H

#include "files/image.h"

#include <SDL.h>

/* The blots do not overlap, and between them hold every pixel that shows. */
typedef struct {
    Arena arena;
    SDL_Rect *blots;
    int count;
    bool is_found;
} Ink;

Ink ink_find(const Image *image);
void ink_free(Ink *ink);

#endif
