#include "collision/samples.h"

static const Box COURT = {{0, 0}, {100, 50}};

TEST(corners_may_come_in_either_order) {
    Box box = box_from_corners(vec2(4, 1), vec2(2, 3));
    assert_true(box_contains(box, vec2(2, 1)));
    assert_true(box_contains(box, vec2(4, 3)));
    assert_false(box_contains(box, vec2(4.01, 2)));
}

static bool holds_a_corner_of(Box a, Box b) {
    return box_contains(a, b.min) || box_contains(a, b.max) || box_contains(a, vec2(b.min.x, b.max.y)) ||
           box_contains(a, vec2(b.max.x, b.min.y));
}

TEST(a_cross_overlaps_though_testing_corners_misses_it) {
    Box wide = {{-9, -1}, {9, 1}}, tall = {{-1, -9}, {1, 9}};
    assert_true(box_overlaps(wide, tall));
    assert_false(holds_a_corner_of(wide, tall) || holds_a_corner_of(tall, wide));
}

TEST(a_point_lies_in_one_of_nine_regions) {
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            Vec2 point = vec2(50 + 60 * x, 25 + 60 * y);
            BoxRegion region = box_region(COURT, point);
            assert_true(region.x == x && region.y == y);
            Vec2 nearest = box_nearest(COURT, point);
            assert_true(nearest.x == 50 + 50 * x && nearest.y == 25 + 25 * y);
        }
    }
    BoxRegion at_corner = box_region(COURT, COURT.max);
    assert_true(at_corner.x == 0 && at_corner.y == 0);
}

TEST(the_first_screen_edge_in_the_way_is_hit) {
    Box mover = {{10, 10}, {20, 20}};
    assert_hit(box_sweep_within(mover, vec2(160, 10), COURT), 0.5, -1, 0);
    assert_hit(box_sweep_within(mover, vec2(160, -40), COURT), 0.25, 0, 1);
    assert_hit(box_sweep_within(mover, vec2(-10, 0), COURT), 1, 1, 0);
    assert_false(box_sweep_within(mover, vec2(79, 29), COURT).found);
}

TEST(a_box_past_an_edge_bounces_only_if_it_is_going_further) {
    Box mover = {{10, 45}, {20, 55}};
    assert_hit(box_sweep_within(mover, vec2(0, 1), COURT), 0, 0, -1);
    assert_false(box_sweep_within(mover, vec2(0, -1), COURT).found);
    assert_false(box_sweep_within(mover, vec2(1, 0), COURT).found);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(corners_may_come_in_either_order),
        cmocka_unit_test(a_cross_overlaps_though_testing_corners_misses_it),
        cmocka_unit_test(a_point_lies_in_one_of_nine_regions),
        cmocka_unit_test(the_first_screen_edge_in_the_way_is_hit),
        cmocka_unit_test(a_box_past_an_edge_bounces_only_if_it_is_going_further),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
