#include "collision/colour.h"
#include "collision/samples.h"

enum { HURTS = 1, SLOWS = 2 };

static const uint32_t EFFECTS[COLOUR_COUNT] = {[150] = HURTS, [200] = SLOWS, [255] = HURTS | SLOWS};

static const uint8_t PIXELS[3][4] = {
    {0, 150, 0, 0},
    {0, 0, 0, 200},
    {9, 9, 0, 0},
};

static const ColourField FIELD = {4, 3, &PIXELS[0][0], EFFECTS, {100, 50}, {1, 1}};
static const Vec2 STILL = {0, 0};

TEST(a_mask_feels_only_the_pixels_under_its_own) {
    Arena arena = {0};
    Mask ring = mask_drawn(&arena, "###\n#.#\n###\n");
    assert_int_equal(colour_effects(&FIELD, (Body){.mask = &ring, .at = {101.5, 50.5}}, STILL), 0);
    assert_int_equal(colour_effects(&FIELD, (Body){.mask = &ring, .at = {101.5, 51.5}}, STILL), HURTS);
    assert_int_equal(colour_effects(&FIELD, (Body){.mask = &ring, .at = {101.6, 50.5}}, STILL),
                     HURTS | SLOWS);
    arena_free(&arena);
}

TEST(a_shape_feels_the_pixels_that_it_touches) {
    Arena arena = {0};
    assert_int_equal(colour_effects(&FIELD, body_written(&arena, "circle 0 0 1", vec2(105, 51.5)), STILL),
                     SLOWS);
    assert_int_equal(colour_effects(&FIELD, body_written(&arena, "circle 0 0 1", vec2(104.8, 52.8)), STILL),
                     0);
    arena_free(&arena);
}

TEST(a_fast_body_feels_every_pixel_on_its_way) {
    Arena arena = {0};
    assert_int_equal(
        colour_effects(&FIELD, body_written(&arena, "point 0 0", vec2(-900, 50.5)), vec2(1e6, 0)), HURTS);
    assert_int_equal(colour_effects(&FIELD, body_written(&arena, "point 0 0", vec2(-900, 51)), vec2(1e6, 0)),
                     HURTS | SLOWS);
    assert_int_equal(
        colour_effects(&FIELD, body_written(&arena, "point 0 0", vec2(-900, 52.5)), vec2(1e6, 0)), 0);
    arena_free(&arena);
}

TEST(a_coarse_picture_gives_what_trying_every_pixel_gives) {
    enum { WIDTH = 6, HEIGHT = 5 };
    uint8_t pixels[WIDTH * HEIGHT];
    uint32_t effects[COLOUR_COUNT] = {0};
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        pixels[i] = (uint8_t)i;
        effects[i] = 1U << i;
    }
    ColourField field = {WIDTH, HEIGHT, pixels, effects, {-12, -7}, {4, 3}};
    Random random = {1};
    TRIALS(1000) {
        Arena arena = {0};
        Body body = sample_body(&arena, &random, FRACTIONAL);
        body.at = sample_vec2(&random, FRACTIONAL, 20);
        Vec2 motion = sample_motion(&random, FRACTIONAL, 20);
        Body pixel = body_written(&arena, "box 0 0 4 3", STILL);
        uint32_t expected = 0;
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                pixel.at = vec2_add(field.origin, vec2(4 * x, 3 * y));
                if (body_sweep(body, motion, pixel).found) expected |= effects[y * WIDTH + x];
            }
        }
        assert_int_equal(colour_effects(&field, body, motion), expected);
        arena_free(&arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mask_feels_only_the_pixels_under_its_own),
        cmocka_unit_test(a_shape_feels_the_pixels_that_it_touches),
        cmocka_unit_test(a_fast_body_feels_every_pixel_on_its_way),
        cmocka_unit_test(a_coarse_picture_gives_what_trying_every_pixel_gives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
