#include "collision/mask.h"

#include <assert.h>

enum { WORD_BITS = 64, RGBA_BYTES = 4, ALPHA_BYTE = 3, LEAST_SOLID_ALPHA = 128 };

typedef bool PixelTest(const void *source, int x, int y);

static Mask mask_from_test(Arena *arena, int width, int height, PixelTest *is_solid, const void *source) {
    assert(width >= 0 && height >= 0);
    int words_per_row = (width + WORD_BITS - 1) / WORD_BITS;
    uint64_t *words = ARENA_NEW(arena, uint64_t, (size_t)words_per_row * (size_t)height);
    for (int y = 0; y < height; y++) {
        for (int first = 0; first < width; first += WORD_BITS) {
            uint64_t word = 0;
            for (int bit = 0; bit < WORD_BITS && first + bit < width; bit++)
                word |= (uint64_t)is_solid(source, first + bit, y) << bit;
            words[y * words_per_row + first / WORD_BITS] = word;
        }
    }
    return (Mask){width, height, words_per_row, words};
}

typedef struct {
    const uint8_t *rgba;
    ptrdiff_t pitch;
} Picture;

static bool is_opaque(const void *source, int x, int y) {
    const Picture *picture = source;
    return picture->rgba[y * picture->pitch + (ptrdiff_t)x * RGBA_BYTES + ALPHA_BYTE] >= LEAST_SOLID_ALPHA;
}

Mask mask_from_rgba(Arena *arena, const uint8_t *rgba, int pitch, int width, int height) {
    return mask_from_test(arena, width, height, is_opaque, &(Picture){rgba, pitch});
}

typedef struct {
    const Mask *mask;
    int margin;
} Erosion;

static bool is_surrounded(const void *source, int x, int y) {
    const Erosion *erosion = source;
    for (int down = -erosion->margin; down <= erosion->margin; down++) {
        for (int across = -erosion->margin; across <= erosion->margin; across++) {
            if (!mask_solid(erosion->mask, x + across, y + down)) return false;
        }
    }
    return true;
}

Mask mask_shrunk(Arena *arena, const Mask *mask, int margin) {
    assert(margin >= 0);
    return mask_from_test(arena, mask->width, mask->height, is_surrounded, &(Erosion){mask, margin});
}

bool mask_solid(const Mask *mask, int x, int y) {
    if (x < 0 || x >= mask->width || y < 0 || y >= mask->height) return false;
    return mask->words[y * mask->words_per_row + x / WORD_BITS] >> x % WORD_BITS & 1;
}
