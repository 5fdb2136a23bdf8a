#include "screens/labs/collision/nebula.h"

#include "base/trig.h"
#include "view/palette.h"

enum { WIDTH = NEBULA_WIDTH, HEIGHT = NEBULA_HEIGHT, SHADES = 4 };

const Band NEBULA_BANDS[BAND_COUNT] = {
    {{0, 127}, "nothing", 0, {0x38, 0x45, 0x6a, 255}},
    {{128, 149}, "slows", EFFECT_BIT(EFFECT_SLOW), {0x18, 0x9c, 0xbc, 255}},
    {{150, 199}, "hurts", EFFECT_BIT(EFFECT_HURT), {0xfa, 0x46, 0x90, 255}},
    {{200, 255}, "recharges", EFFECT_BIT(EFFECT_RECHARGE), {0x6c, 0xce, 0x52, 255}},
};

/* A cloud for each band that means something. */
static const Ellipse CLOUDS[BAND_COUNT] = {
    [1] = {{-28, 12}, {17, 14}}, {{2, -10}, {20, 15}}, {{30, 13}, {15, 13}}};

Colour nebula_colour(int index) {
    const Band *band = NEBULA_BANDS;
    while (index > band->indices.last)
        band++;
    int shade = SHADES * (index - band->indices.first) / (band->indices.last - band->indices.first + 1);
    return colour_faded(band->colour, band->effects ? 0.4 + 0.18 * shade : 0.2 * shade);
}

static int index_in(int band, double share) {
    Range range = NEBULA_BANDS[band].indices;
    return (int)scalar_lerp(range.first, range.last, scalar_clamp(share, 0, 1));
}

static int index_at(int x, int y) {
    Vec2 at = vec2(x - WIDTH / 2.0 + 1.5 * trig_sin(y * 27), y - HEIGHT / 2.0 + 1.5 * trig_sin(x * 21));
    double dither = (x + y) % 2 * 0.12;
    double haze = 0;
    for (int band = 1; band < BAND_COUNT; band++) {
        Vec2 offset = vec2_sub(at, CLOUDS[band].centre);
        double reach = vec2_length(vec2(offset.x / CLOUDS[band].radii.x, offset.y / CLOUDS[band].radii.y));
        if (reach <= 1) return index_in(band, reach > 0.9 ? 1 : 0.8 * (1 - reach) + dither);
        haze = scalar_max(haze, 1.8 - reach);
    }
    return index_in(0, haze + dither);
}

Nebula nebula_create(Arena *arena) {
    uint32_t *effects = ARENA_NEW(arena, uint32_t, COLOUR_COUNT);
    for (const Band *band = NEBULA_BANDS; band < NEBULA_BANDS + BAND_COUNT; band++)
        for (int index = band->indices.first; index <= band->indices.last; index++)
            effects[index] = band->effects;

    uint8_t *indices = ARENA_NEW(arena, uint8_t, WIDTH * HEIGHT);
    Colour *pixels = ARENA_NEW(arena, Colour, WIDTH * HEIGHT);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        indices[i] = (uint8_t)index_at(i % WIDTH, i / WIDTH);
        pixels[i] = nebula_colour(indices[i]);
    }
    return (Nebula){{WIDTH, HEIGHT, indices, effects, {-WIDTH / 2.0, -HEIGHT / 2.0}, {1, 1}},
                    {WIDTH, HEIGHT, (const uint8_t *)pixels, .indices = indices}};
}

Vec2 nebula_cloud(int band) {
    return CLOUDS[band].centre;
}
