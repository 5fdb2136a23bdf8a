#include "content/tint.h"

#include "content/media.h"

#define MID_TONE 0.74

static uint8_t shade(uint8_t tint, double lightness) {
    if (lightness < MID_TONE) return (uint8_t)(tint * lightness / MID_TONE);
    return (uint8_t)scalar_lerp(tint, 255, 0.75 * (lightness - MID_TONE) / (1 - MID_TONE));
}

int tint_picture(Loader *loader, int picture, Colour tint, Place place) {
    Image image = *media_pixels(loader, picture);
    size_t count = (size_t)image.width * (size_t)image.height;
    if (!loader_has_room(loader, count * sizeof(Colour), place)) return picture;
    Colour *pixels = ARENA_NEW(loader->arena, Colour, count);
    for (size_t i = 0; i < count; i++) {
        const uint8_t *rgba = &image.rgba[i * 4];
        /* Half from the strongest channel, or a vivid blue or red would count as nearly black. */
        double strongest = scalar_max(rgba[0], scalar_max(rgba[1], rgba[2]));
        double lightness = (strongest + 0.3 * rgba[0] + 0.6 * rgba[1] + 0.1 * rgba[2]) / (2 * 255.01);
        pixels[i] = (Colour){shade(tint.red, lightness), shade(tint.green, lightness),
                             shade(tint.blue, lightness), rgba[3]};
    }
    return media_add_picture(loader, (Image){image.width, image.height, .rgba = (const uint8_t *)pixels});
}
