#include "view/ink.h"

#include "base/scalar.h"

enum { BLOCK_SIDE = 16 };

static bool is_clear(const Image *image, SDL_Rect block) {
    for (int y = block.y; y < block.y + block.h; y++)
        for (int x = block.x; x < block.x + block.w; x++)
            if (image->rgba[((size_t)y * (size_t)image->width + (size_t)x) * 4 + 3] != 0) return false;
    return true;
}

Ink ink_find(const Image *image) {
    Ink ink = {.is_found = true};
    for (int y = 0; y < image->height; y += BLOCK_SIDE) {
        SDL_Rect *run = NULL;
        for (int x = 0; x < image->width; x += BLOCK_SIDE) {
            SDL_Rect block = {x, y, int_min(BLOCK_SIDE, image->width - x),
                              int_min(BLOCK_SIDE, image->height - y)};
            if (is_clear(image, block)) {
                run = NULL;
            } else if (run) {
                run->w += block.w;
            } else {
                run = ARENA_APPEND(&ink.arena, ink.blots, ink.count);
                *run = block;
            }
        }
    }
    return ink;
}

void ink_free(Ink *ink) {
    arena_free(&ink->arena);
    *ink = (Ink){0};
}
