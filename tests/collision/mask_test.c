#include "collision/samples.h"

static Box pixel_box(Body body, int x, int y) {
    Vec2 corner = vec2_add(body_bounds(body).min, vec2(x, y));
    return (Box){corner, {corner.x + 1, corner.y + 1}};
}

/* The same body as a compound, with a box for each solid pixel. */
static Body as_boxes(Arena *arena, Body body) {
    Shape *boxes = ARENA_NEW(arena, Shape, body.mask->width * body.mask->height);
    int count = 0;
    for (int y = 0; y < body.mask->height; y++) {
        for (int x = 0; x < body.mask->width; x++) {
            if (mask_solid(body.mask, x, y)) boxes[count++] = shape_box(pixel_box(body, x, y));
        }
    }
    Compound *compound = ARENA_NEW(arena, Compound, 1);
    *compound = compound_of(boxes, count);
    return (Body){.compound = compound};
}

TEST(a_frame_of_a_sheet_is_solid_where_its_alpha_is_128_or_more) {
    Arena arena = {0};
    const uint8_t sheet[2][12] = {{0, 0, 0, 255, 9, 9, 9, 127, 0, 0, 0, 128},
                                  {0, 0, 0, 255, 0, 0, 0, 255, 255, 255, 255, 0}};
    Mask mask = mask_from_rgba(&arena, &sheet[0][4], sizeof sheet[0], 2, 2);
    assert_true(mask_solid(&mask, 1, 0) && mask_solid(&mask, 0, 1));
    assert_false(mask_solid(&mask, 0, 0) || mask_solid(&mask, 1, 1));
    assert_false(mask_solid(&mask, -1, 0) || mask_solid(&mask, 2, 0) || mask_solid(&mask, 0, 2));
    arena_free(&arena);
}

TEST(shrinking_peels_pixels_from_every_side) {
    Arena arena = {0};
    Mask mask = mask_drawn(&arena, "#####\n#####\n#####\n####.\n");
    Mask expected = mask_drawn(&arena, ".....\n.###.\n.##..\n.....\n");
    assert_memory_equal(mask_shrunk(&arena, &mask, 1).words, expected.words, 4 * sizeof(uint64_t));
    assert_memory_equal(mask_shrunk(&arena, &mask, 0).words, mask.words, 4 * sizeof(uint64_t));
    arena_free(&arena);
}

static bool share_a_pixel(const Mask *a, int left, int top, const Mask *b) {
    for (int y = 0; y < a->height; y++) {
        for (int x = 0; x < a->width; x++) {
            if (mask_solid(a, x, y) && mask_solid(b, left + x, top + y)) return true;
        }
    }
    return false;
}

TEST(masks_of_any_width_overlap_as_a_plain_pixel_loop_says) {
    Random random = {1};
    TRIALS(200) {
        Arena arena = {0};
        Mask a = sample_mask(&arena, &random, 1 + trial % 200, 3, 5);
        Mask b = sample_mask(&arena, &random, 1 + random_below(&random, 200), 4, 5);
        for (int left = -a.width - 1; left <= b.width + 1; left++) {
            int top = random_below(&random, 9) - 4;
            Body first = {.mask = &a, .at = {left + a.width / 2.0, top + a.height / 2.0}};
            Body second = {.mask = &b, .at = {b.width / 2.0, b.height / 2.0}};
            assert_int_equal(body_overlap(first, second), share_a_pixel(&a, left, top, &b));
        }
        arena_free(&arena);
    }
}

TEST(a_mask_acts_as_a_box_for_each_of_its_pixels) {
    Random random = {2};
    TRIALS(4000) {
        Arena arena = {0};
        Mask mask = sample_mask(&arena, &random, 9, 6, 25);
        Body masked = {.mask = &mask, .at = sample_vec2(&random, FRACTIONAL, 12)};
        Body other = sample_body(&arena, &random, FRACTIONAL);
        Body boxes = as_boxes(&arena, masked);
        Body other_boxes = other.mask ? as_boxes(&arena, other) : other;
        assert_int_equal(body_overlap(masked, other), body_overlap(boxes, other_boxes));

        Vec2 motion = sample_motion(&random, FRACTIONAL, 25);
        Hit expected = body_sweep(boxes, motion, other_boxes);
        Hit hit = body_sweep(masked, motion, other);
        Hit reversed = body_sweep(other, vec2_negate(motion), masked);
        assert_true(hit.found == expected.found && reversed.found == expected.found);
        if (expected.time > 0) {
            assert_hit(hit, expected.time, expected.normal.x, expected.normal.y);
            assert_hit(reversed, expected.time, -expected.normal.x, -expected.normal.y);
        }
        arena_free(&arena);
    }
}

TEST(one_pixel_cannot_pass_through_another_at_any_speed) {
    Arena arena = {0};
    Mask dot = mask_drawn(&arena, "#\n");
    Body obstacle = {.mask = &dot};
    Hit clipped = body_sweep((Body){.mask = &dot, .at = {-5000, -5001.999}}, vec2(10000, 10000), obstacle);
    assert_hit(clipped, 0.5000999, 0, -1);
    assert_false(
        body_sweep((Body){.mask = &dot, .at = {-5000, -5002.001}}, vec2(10000, 10000), obstacle).found);
    arena_free(&arena);
}

TEST(nothing_slips_through_a_diagonal_line_of_pixels) {
    Arena arena = {0};
    Mask line = mask_drawn(&arena, "...#\n..#.\n.#..\n#...\n");
    Mask dot = mask_drawn(&arena, "#\n");
    Body wall = {.mask = &line};
    assert_true(body_sweep((Body){.mask = &dot, .at = {-9, -9}}, vec2(18, 18), wall).found);
    assert_true(body_sweep(body_written(&arena, "point 0 0", vec2(-9, -9)), vec2(18, 18), wall).found);
    assert_true(body_sweep(body_written(&arena, "point 0 0", vec2(-9, 0)), vec2(18, 0), wall).found);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_frame_of_a_sheet_is_solid_where_its_alpha_is_128_or_more),
        cmocka_unit_test(shrinking_peels_pixels_from_every_side),
        cmocka_unit_test(masks_of_any_width_overlap_as_a_plain_pixel_loop_says),
        cmocka_unit_test(a_mask_acts_as_a_box_for_each_of_its_pixels),
        cmocka_unit_test(one_pixel_cannot_pass_through_another_at_any_speed),
        cmocka_unit_test(nothing_slips_through_a_diagonal_line_of_pixels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
