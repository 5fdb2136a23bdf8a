#include "content/tint.h"

#include "content/media.h"

#include <string.h>

#define MID_TONE 0.74

static uint8_t shade(uint8_t tint, double lightness) {
    if (lightness < MID_TONE) return (uint8_t)(tint * lightness / MID_TONE);
    return (uint8_t)scalar_lerp(tint, 255, 0.75 * (lightness - MID_TONE) / (1 - MID_TONE));
}

static Colour tinted(Colour pixel, Colour tint) {
    /* Half from the strongest channel, or a vivid blue or red would count as nearly black. */
    double strongest = scalar_max(pixel.red, scalar_max(pixel.green, pixel.blue));
    double lightness = (strongest + 0.3 * pixel.red + 0.6 * pixel.green + 0.1 * pixel.blue) / (2 * 255.01);
    return (Colour){shade(tint.red, lightness), shade(tint.green, lightness), shade(tint.blue, lightness),
                    pixel.alpha};
}

Image tint_image(Arena *arena, Image image, Colour tint) {
    size_t count = (size_t)image.width * (size_t)image.height;

    Colour *pixels = ARENA_NEW(arena, Colour, count);
    const Colour *plain = (const Colour *)image.rgba;
    for (size_t i = 0; i < count; i++) {
        bool repeats = i > 0 && memcmp(&plain[i], &plain[i - 1], sizeof(Colour)) == 0;
        pixels[i] = repeats ? pixels[i - 1] : tinted(plain[i], tint);
    }
    return (Image){image.width, image.height, .rgba = (const uint8_t *)pixels};
}

int tint_picture(Loader *loader, int picture, Colour tint, Place place) {
    Image image = *media_pixels(loader, picture);
    if (!loader_has_room(loader, (size_t)image.width * (size_t)image.height * sizeof(Colour), place))
        return picture;
    return media_add_picture(loader, tint_image(loader->arena, image, tint));
}
