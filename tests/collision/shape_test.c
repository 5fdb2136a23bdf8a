#include "collision/oracle.h"
#include "collision/samples.h"

typedef struct {
    Shape mover, obstacle;
    Vec2 motion;
} Encounter;

static Encounter sample_encounter(Random *random, Grain grain) {
    Encounter e;
    e.mover = sample_shape(random, grain, 7);
    e.obstacle = sample_shape(random, grain, 3);
    e.motion = sample_motion(random, grain, 14);
    return e;
}

static bool has_area(Encounter e) {
    Box a = shape_bounds(e.mover), b = shape_bounds(e.obstacle);
    return (a.min.x < a.max.x || b.min.x < b.max.x) && (a.min.y < a.max.y || b.min.y < b.max.y);
}

/* Gaps within `tolerance` of zero are touches. */
static void assert_oracle_agrees(Encounter e, double tolerance) {
    double at_start = oracle_clearance(e.mover, e.motion, 0, e.obstacle);
    assert_int_equal(shape_overlap(e.mover, e.obstacle), at_start <= tolerance);

    Hit hit = shape_sweep(e.mover, e.motion, e.obstacle);
    if (!hit.found) {
        assert_true(oracle_clearance(e.mover, e.motion, 1, e.obstacle) >= -tolerance);
        return;
    }
    assert_near(hit.time, 0.5, 0.5);
    assert_near(vec2_length(hit.normal), 1, 1e-12);
    if (at_start < -tolerance) {
        assert_near(hit.time, 0, 0);
        return;
    }
    /* A closing gap of zero along the normal proves that nothing met earlier. */
    assert_near(oracle_gap(e.mover, e.motion, hit.time, e.obstacle, hit.normal), 0, 1000 * tolerance);
    assert_true(vec2_dot(hit.normal, e.motion) < 0);
    assert_near(oracle_clearance(e.mover, e.motion, hit.time, e.obstacle), 0, 1000 * tolerance);
    if (has_area(e)) assert_true(oracle_clearance(e.mover, e.motion, 2, e.obstacle) < -tolerance);
}

TEST(every_pair_agrees_with_the_oracle) {
    Random random = {1};
    TRIALS(4000) assert_oracle_agrees(sample_encounter(&random, grain_of(trial)), 1e-11);
}

static Shape sample_needle(Random *random, int range) {
    Vec2 centre = sample_vec2(random, FRACTIONAL, range);
    double length = random_between(random, 1, 30);
    double width = length / (1 << random_below(random, 24));
    return shape_ellipse(centre, random_below(random, 2) ? vec2(length, width) : vec2(width, length));
}

TEST(very_thin_ellipses_agree_with_the_oracle) {
    Random random = {2};
    TRIALS(600) {
        Encounter e = sample_encounter(&random, FRACTIONAL);
        e.obstacle = sample_needle(&random, 3);
        if (trial % 2) e.mover = sample_needle(&random, 20);
        assert_oracle_agrees(e, 1e-11);
    }
}

TEST(a_path_of_a_billion_pixels_agrees_with_the_oracle) {
    Random random = {3};
    TRIALS(600) {
        Encounter e = sample_encounter(&random, FRACTIONAL);
        e.motion = sample_motion(&random, FRACTIONAL, 1000000000);
        e.mover = shape_moved(e.mover, vec2_scale(e.motion, -0.5));
        assert_oracle_agrees(e, 1e-7);
    }
}

TEST(swapping_the_shapes_reverses_only_the_normal) {
    Random random = {4};
    TRIALS(20000) {
        Encounter e = sample_encounter(&random, grain_of(trial));
        assert_int_equal(shape_overlap(e.mover, e.obstacle), shape_overlap(e.obstacle, e.mover));
        Hit hit = shape_sweep(e.mover, e.motion, e.obstacle);
        Hit swapped = shape_sweep(e.obstacle, vec2_negate(e.motion), e.mover);
        assert_int_equal(hit.found, swapped.found);
        assert_near(hit.time, swapped.time, 1e-9);
        if (hit.time > 0) assert_near(vec2_dot(hit.normal, swapped.normal), -1, 1e-9);
    }
}

TEST(moving_both_shapes_far_away_changes_nothing) {
    Random random = {5};
    TRIALS(20000) {
        Encounter e = sample_encounter(&random, WHOLE);
        Vec2 offset = sample_vec2(&random, WHOLE, 1000000000);
        Shape mover = shape_moved(e.mover, offset), obstacle = shape_moved(e.obstacle, offset);
        assert_int_equal(shape_overlap(mover, obstacle), shape_overlap(e.mover, e.obstacle));
        Hit near = shape_sweep(e.mover, e.motion, e.obstacle);
        Hit far = shape_sweep(mover, e.motion, obstacle);
        assert_int_equal(far.found, near.found);
        if (near.found) assert_hit(far, near.time, near.normal.x, near.normal.y);
    }
}

TEST(nothing_overlaps_just_before_contact) {
    Random random = {6};
    TRIALS(20000) {
        Encounter e = sample_encounter(&random, grain_of(trial));
        Hit hit = shape_sweep(e.mover, e.motion, e.obstacle);
        if (hit.time < 1e-6) continue;
        assert_false(shape_overlap(shape_moved(e.mover, vec2_scale(e.motion, hit.time - 1e-6)), e.obstacle));
    }
}

TEST(a_path_that_ends_in_touch_hits_if_going_on_would) {
    Random random = {7};
    TRIALS(20000) {
        Encounter e = sample_encounter(&random, WHOLE);
        Hit longer = shape_sweep(e.mover, vec2_scale(e.motion, 2), e.obstacle);
        if (fabs(longer.time - 0.5) > 1e-11) continue;
        assert_hit(shape_sweep(e.mover, e.motion, e.obstacle), 1, longer.normal.x, longer.normal.y);
    }
}

TEST(from_inside_the_normal_leads_out) {
    Random random = {8};
    TRIALS(1000) {
        Encounter e = sample_encounter(&random, FRACTIONAL);
        Hit hit = shape_sweep(e.mover, vec2(0, 0), e.obstacle);
        if (!hit.found) continue;
        double way_out = oracle_gap(e.mover, e.motion, 0, e.obstacle, hit.normal);
        assert_true(way_out >= oracle_gap(e.mover, e.motion, 0, e.obstacle, vec2_negate(hit.normal)));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pair_agrees_with_the_oracle),
        cmocka_unit_test(very_thin_ellipses_agree_with_the_oracle),
        cmocka_unit_test(a_path_of_a_billion_pixels_agrees_with_the_oracle),
        cmocka_unit_test(swapping_the_shapes_reverses_only_the_normal),
        cmocka_unit_test(moving_both_shapes_far_away_changes_nothing),
        cmocka_unit_test(nothing_overlaps_just_before_contact),
        cmocka_unit_test(a_path_that_ends_in_touch_hits_if_going_on_would),
        cmocka_unit_test(from_inside_the_normal_leads_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
