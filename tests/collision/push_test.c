#include "base/trig.h"
#include "collision/oracle.h"
#include "collision/push.h"
#include "collision/samples.h"

#define PADDLE "circle 0 -12 4 + box -4 -12 4 12 + circle 0 12 4"

/* What docs/collision.md promises: no push is shorter by more than this. */
static double tolerance(Push push) {
    return 1e-5 + 2e-6 * push.depth;
}

static void expect_push(Push push, double depth, double x, double y) {
    assert_true(push.found);
    assert_near(push.depth, depth, tolerance(push));
    assert_near(push.direction.x, x, 1e-4);
    assert_near(push.direction.y, y, 1e-4);
}

static Push push_of(Arena *arena, const char *mover, const char *obstacle) {
    return body_push_out(body_written(arena, mover, vec2(0, 0)), body_written(arena, obstacle, vec2(0, 0)));
}

TEST(simple_shapes_leave_by_the_nearest_side_or_straight_away_from_a_centre) {
    Arena arena = {0};
    expect_push(push_of(&arena, "box 0 0 10 10", "box 8 -5 30 20"), 2, -1, 0);
    expect_push(push_of(&arena, "circle 3 4 2", "circle 0 0 4"), 1, 0.6, 0.8);
    expect_push(push_of(&arena, "circle 0 0 2", "circle 0 0 4"), 6, 0, -1);
    expect_push(push_of(&arena, "circle 9 5 3", "box 0 0 10 10"), 4, 1, 0);
    expect_push(push_of(&arena, "circle 13 14 6", "box 0 0 10 10"), 1, 0.6, 0.8);
    expect_push(push_of(&arena, "point 0 1", "ellipse 0 0 10 3"), 2, 0, 1);
    expect_push(push_of(&arena, "circle 6 0 3", PADDLE), 1, 1, 0);
    arena_free(&arena);
}

TEST(touching_gives_the_least_push_and_being_apart_gives_none) {
    Push push = shape_push_out(shape_circle(vec2(3, 4), 1), shape_circle(vec2(0, 0), 4));
    expect_push(push, 0, 0.6, 0.8);
    assert_near(push.depth, 1e-6, 1e-12);
    push = shape_push_out(shape_circle(vec2(3, 4.01), 1), shape_circle(vec2(0, 0), 4));
    assert_false(push.found);
    assert_near(push.depth, 0, 0);
}

TEST(the_way_out_of_one_part_is_not_taken_if_it_leads_into_another) {
    Arena arena = {0};
    expect_push(push_of(&arena, "point 9 3", "box 0 0 10 10 + box 10 0 20 10"), 3, 0, -1);
    expect_push(push_of(&arena, "circle 2 1 5", "box -9 -9 0 50 + box -9 -9 50 0"), 5, 0.6, 0.8);
    expect_push(push_of(&arena, "circle 0 1 1", "circle -3 0 4 + circle 3 0 4"), 3, 0, 1);
    arena_free(&arena);
}

TEST(a_body_deep_in_tiles_finds_a_pocket_that_only_just_fits_it) {
    Arena arena = {0};
    Grid grid = grid_drawn(&arena, "#######\n#######\n#######\n####.##\n#######\n#######\n#######\n");
    expect_push(grid_push_out(&grid, body_written(&arena, "circle 0 0 3.99999", vec2(27, 16))), 15 - 1.4e-5,
                0.6, 0.8);
    expect_push(grid_push_out(&grid, body_written(&arena, "circle 0 0 4.1", vec2(27, 16))), 20.1, 0, -1);
    arena_free(&arena);
}

/* The oracle knows how far two shapes reach into each other along any direction. The least is the depth. */
TEST(every_pair_of_shapes_is_parted_and_no_direction_is_shallower) {
    Random random = {1};
    int pairs[SHAPE_ELLIPSE + 1][SHAPE_ELLIPSE + 1] = {{0}};
    TRIALS(4000) {
        Shape mover = sample_shape(&random, grain_of(trial), 1 + trial % 3);
        Shape obstacle = sample_shape(&random, grain_of(trial), 1 + trial % 3);
        Push push = shape_push_out(mover, obstacle);
        assert_int_equal(push.found, shape_overlap(mover, obstacle));
        if (!push.found) continue;
        pairs[mover.kind][obstacle.kind]++;
        assert_near(vec2_length(push.direction), 1, 1e-12);
        Shape pushed = shape_moved(mover, vec2_scale(push.direction, push.depth));
        assert_false(shape_overlap(pushed, obstacle));
        for (int i = 0; i < 200; i++) {
            Vec2 way = trig_rotate(push.direction, i < 100 ? i * 3.6 : (i - 150) * 0.01);
            assert_true(-oracle_gap(mover, vec2(0, 0), 0, obstacle, way) >= push.depth - tolerance(push));
        }
    }
    for (int a = 0; a <= SHAPE_ELLIPSE; a++) {
        for (int b = 0; b <= SHAPE_ELLIPSE; b++)
            assert_true(pairs[a][b] > 0);
    }
}

typedef struct {
    Body mover, obstacle;
    const Grid *grid; /* in the obstacle's place */
    bool by_pixels;
} Scene;

static bool overlaps_after(Scene scene, Vec2 direction, double depth) {
    scene.mover.at = vec2_advance(scene.mover.at, direction, depth);
    if (scene.by_pixels) return grid_pixels_overlap(scene.grid, scene.mover.mask, scene.mover.at);
    return scene.grid ? grid_overlap(scene.grid, scene.mover) : body_overlap(scene.mover, scene.obstacle);
}

/* A crack that is narrower than the gap is no way out. */
static bool is_stuck_after(Scene scene, Vec2 direction, double depth) {
    if (overlaps_after(scene, direction, depth)) return true;
    scene.mover.at = vec2_advance(scene.mover.at, direction, depth);
    for (int degrees = 0; degrees < 360; degrees += 45) {
        if (overlaps_after(scene, trig_direction(degrees), 3e-6)) return true;
    }
    return false;
}

/* Shorter pushes are tried all round, and close beside this one; at nearly its length, and at any. */
static void expect_shortest(Scene scene, Push push, Random *random) {
    assert_int_equal(push.found, overlaps_after(scene, vec2(0, 0), 0));
    if (!push.found) return;
    assert_false(overlaps_after(scene, push.direction, push.depth));
    double shorter = scalar_max(push.depth - tolerance(push), 0);
    assert_true(is_stuck_after(scene, push.direction, shorter));
    for (int i = 0; i < 150; i++) {
        Vec2 way = trig_rotate(push.direction, random_between(random, -1, 1) * (i % 3 == 0 ? 1 : 180));
        assert_true(is_stuck_after(scene, way, i % 3 == 2 ? random_between(random, 0, shorter) : shorter));
    }
}

TEST(any_two_compounds_or_masks_are_parted_and_no_shorter_push_parts_them) {
    Random random = {2};
    TRIALS(1500) {
        Arena arena = {0};
        Scene scene = {.mover = sample_body(&arena, &random, grain_of(trial))};
        scene.obstacle = sample_body(&arena, &random, grain_of(trial));
        scene.obstacle.at = sample_vec2(&random, grain_of(trial), 30000);
        scene.mover.at = vec2_add(scene.obstacle.at, sample_vec2(&random, grain_of(trial), 3));
        expect_shortest(scene, body_push_out(scene.mover, scene.obstacle), &random);
        arena_free(&arena);
    }
}

TEST(any_body_is_parted_from_tiles_and_no_shorter_push_parts_them) {
    Random random = {3};
    TRIALS(400) {
        Arena arena = {0};
        Grid grid = sample_grid(&arena, &random, 8, 8, 60);
        Scene scene = {.mover = sample_body(&arena, &random, grain_of(trial)), .grid = &grid};
        scene.mover.at = vec2_add(vec2(32, 32), sample_vec2(&random, grain_of(trial), 32));
        expect_shortest(scene, grid_push_out(&grid, scene.mover), &random);
        arena_free(&arena);
    }
}

TEST(a_mask_is_parted_from_the_pixels_of_tiles_and_no_shorter_push_parts_them) {
    Random random = {4};
    TRIALS(150) {
        Arena arena = {0};
        Grid grid = sample_grid(&arena, &random, 4, 4, 60);
        Mask tile = sample_mask(&arena, &random, 8, 8, 30);
        Mask ship = sample_mask(&arena, &random, 6, 5, 40);
        grid.masks = &tile;
        grid.mask_indices = ARENA_NEW(&arena, uint16_t, 16);
        Vec2 at = vec2_add(vec2(16, 16), sample_vec2(&random, FRACTIONAL, 16));
        Scene scene = {.mover = {.mask = &ship, .at = at}, .grid = &grid, .by_pixels = true};
        expect_shortest(scene, grid_pixels_push_out(&grid, &ship, at), &random);
        arena_free(&arena);
    }
}

TEST(needles_specks_and_giants_are_parted_too) {
    static const double SIZES[] = {0, 1e-30, 1e-7, 1, 3, 1e6, 1e11};
    Random random = {5};
    TRIALS(400) {
        double sizes[5];
        for (int i = 0; i < COUNT_OF(sizes); i++)
            sizes[i] = SIZES[random_below(&random, COUNT_OF(SIZES))];
        Vec2 centre = vec2(sizes[4], -sizes[4]);
        Vec2 radii = vec2(sizes[0], sizes[1]);
        Shape obstacle = trial % 3 ? shape_ellipse(centre, radii) : shape_box(box_around(centre, radii));
        Vec2 within = sample_vec2(&random, grain_of(trial), 1);
        Shape mover = shape_ellipse(vec2_add(centre, vec2(within.x * radii.x, within.y * radii.y)),
                                    vec2(sizes[2], sizes[3]));
        Push push = shape_push_out(mover, obstacle);
        assert_int_equal(push.found, shape_overlap(mover, obstacle));
        assert_false(shape_overlap(shape_moved(mover, vec2_scale(push.direction, push.depth)), obstacle));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(simple_shapes_leave_by_the_nearest_side_or_straight_away_from_a_centre),
        cmocka_unit_test(touching_gives_the_least_push_and_being_apart_gives_none),
        cmocka_unit_test(the_way_out_of_one_part_is_not_taken_if_it_leads_into_another),
        cmocka_unit_test(a_body_deep_in_tiles_finds_a_pocket_that_only_just_fits_it),
        cmocka_unit_test(every_pair_of_shapes_is_parted_and_no_direction_is_shallower),
        cmocka_unit_test(any_two_compounds_or_masks_are_parted_and_no_shorter_push_parts_them),
        cmocka_unit_test(any_body_is_parted_from_tiles_and_no_shorter_push_parts_them),
        cmocka_unit_test(a_mask_is_parted_from_the_pixels_of_tiles_and_no_shorter_push_parts_them),
        cmocka_unit_test(needles_specks_and_giants_are_parted_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
