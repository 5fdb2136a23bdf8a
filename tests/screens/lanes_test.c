/* The timing lab's lanes, without their drawing: which survive what. */
#include "screens/labs/timing/lane_race.h"
#include "screens/labs/timing/lessons.h"
#include "support/test.h"

static const int CAPS[] = {5, 10, 15, 30, 60, 100, 120, 144, 240, 1000};

static Lane after(double seconds, Method method, Conditions conditions) {
    Lane lane = lane_start(method, conditions);
    lane_run(&lane, ticks_from_seconds(seconds, SECOND));
    return lane;
}

static double speed_of(Method method, Conditions conditions) {
    Lane lane = after(2, method, conditions);
    return lane_speed(&lane);
}

static LaneVerdict verdict_of(Method method, Conditions conditions) {
    Lane lane = after(2, method, conditions);
    return lane_verdict(&lane);
}

TEST(per_frame_the_speed_follows_the_frame_rate) {
    for (int i = 0; i < COUNT_OF(CAPS); i++)
        assert_near(speed_of(METHOD_PER_FRAME, (Conditions){.cap = CAPS[i], .speed = 60}), CAPS[i], 1e-6);
}

TEST(capped_it_is_right_on_a_fast_machine_and_slow_on_a_slow_one) {
    assert_near(speed_of(METHOD_CAPPED, (Conditions){.cap = 1000, .speed = 60, .work_ms = 10}), 60, 1e-6);
    assert_near(speed_of(METHOD_CAPPED, (Conditions){.cap = 1000, .speed = 60, .work_ms = 25}), 40, 1e-6);
}

TEST(time_based_motion_is_right_at_every_rate_on_any_machine) {
    for (int i = 0; i < COUNT_OF(CAPS); i++)
        for (int work = 0; work <= 500; work += 125)
            assert_near(
                speed_of(METHOD_TIME_BASED, (Conditions){.cap = CAPS[i], .speed = 50, .work_ms = work}), 50,
                1e-6);
}

TEST(in_whole_pixels_50_a_second_stands_still_at_100_fps_and_is_right_at_10) {
    assert_int_equal(verdict_of(METHOD_WHOLE_PIXELS, (Conditions){.cap = 100, .speed = 50}), LANE_STUCK);
    assert_int_equal(verdict_of(METHOD_WHOLE_PIXELS, (Conditions){.cap = 10, .speed = 50}), LANE_RIGHT);
}

TEST(in_fixed_point_the_error_shrinks_as_the_scale_grows) {
    Conditions conditions = {.cap = 144, .speed = 50};
    assert_near(speed_of(METHOD_TENTHS, conditions), 0.3 * 144, 1e-9);
    assert_near(speed_of(METHOD_HUNDREDTHS, conditions), 0.34 * 144, 1e-9);
    assert_near(speed_of(METHOD_16_16, conditions), 50, 144.0 / 65536);
}

TEST(hundredths_in_16_bits_overflow_just_past_327) {
    Conditions conditions = {.cap = 100, .speed = 100};
    assert_near(after(3.27, METHOD_16_BITS, conditions).distance, 327, 0);
    Lane wrapped = after(3.28, METHOD_16_BITS, conditions);
    assert_near(wrapped.distance, -327.36, 1e-9);
    assert_int_equal(lane_verdict(&wrapped), LANE_WRAPPED);
}

TEST(far_along_a_level_a_double_is_right_at_1_pixel_a_second_and_1000_fps_and_a_float_is_stuck) {
    Conditions conditions = {.cap = 1000, .speed = 1};
    assert_near(speed_of(METHOD_DOUBLE, conditions), 1, 1e-6);
    assert_int_equal(verdict_of(METHOD_FLOAT, conditions), LANE_STUCK);
}

TEST(a_longest_frame_gives_a_very_slow_machine_a_slower_game_with_shorter_leaps) {
    Conditions conditions = {.cap = 60, .speed = 100, .longest_ms = 100};
    assert_int_equal(verdict_of(METHOD_LONGEST_FRAME, conditions), LANE_RIGHT);
    conditions.work_ms = 500;
    assert_near(speed_of(METHOD_LONGEST_FRAME, conditions), 20, 1e-6);
    assert_near(after(0.5, METHOD_LONGEST_FRAME, conditions).distance, 10, 1e-6);
    assert_near(after(0.5, METHOD_TIME_BASED, conditions).distance, 50, 1e-6);
}

TEST(a_55_ms_timer_is_right_on_average_but_stutters_and_a_finer_one_does_not) {
    Conditions conditions = {.cap = 60, .speed = 100};
    for (; conditions.timer_ms <= 1; conditions.timer_ms++)
        assert_int_equal(verdict_of(METHOD_TIMER, conditions), LANE_RIGHT);
    conditions.timer_ms = 55;
    assert_int_equal(verdict_of(METHOD_TIMER, conditions), LANE_STUTTERS);
    assert_near(speed_of(METHOD_TIMER, conditions), 100, 100 * 0.055 / 2);
}

TEST(the_fixed_step_gives_the_same_bits_and_an_even_picture_at_every_cap) {
    double steps[2 * STEPS_PER_SECOND + 2] = {0};
    for (int i = 1; i < COUNT_OF(steps); i++)
        steps[i] = steps[i - 1] + 100 * (1.0 / STEPS_PER_SECOND);
    for (int i = 0; i < COUNT_OF(CAPS); i++) {
        Lane lane = after(2, METHOD_FIXED_STEP, (Conditions){.cap = CAPS[i], .speed = 100});
        /* Its accumulator is a double, so the step that ends on the very second may wait for the next frame.
         */
        double x = lane.position.stepped.x;
        assert_true(x == steps[COUNT_OF(steps) - 1] || x == steps[COUNT_OF(steps) - 2]);
        assert_near(lane.slowest, 100, 1e-6);
        assert_near(lane.fastest, 100, 1e-6);
    }
}

TEST(each_lanes_example_shows_what_its_lesson_says) {
    static const LaneVerdict expected[METHOD_COUNT] = {
        [METHOD_PER_FRAME] = LANE_FAST,     [METHOD_CAPPED] = LANE_SLOW,
        [METHOD_TIME_BASED] = LANE_RIGHT,   [METHOD_WHOLE_PIXELS] = LANE_STUCK,
        [METHOD_TENTHS] = LANE_SLOW,        [METHOD_HUNDREDTHS] = LANE_SLOW,
        [METHOD_16_16] = LANE_RIGHT,        [METHOD_16_BITS] = LANE_WRAPPED,
        [METHOD_FLOAT] = LANE_STUCK,        [METHOD_DOUBLE] = LANE_RIGHT,
        [METHOD_LONGEST_FRAME] = LANE_SLOW, [METHOD_TIMER] = LANE_STUTTERS,
        [METHOD_FIXED_STEP] = LANE_RIGHT};
    for (Method method = 0; method < (Method)METHOD_COUNT; method++) {
        Lane lane = after(4, method, lesson_of(method)->example);
        assert_int_equal(lane_verdict(&lane), expected[method]);
    }
}

TEST(each_fixed_point_lanes_example_shows_the_error_shrinking) {
    for (Method method = METHOD_TENTHS; method <= METHOD_16_16; method++) {
        Conditions example = lesson_of(method)->example;
        double tenths = example.speed - speed_of(METHOD_TENTHS, example);
        double hundredths = example.speed - speed_of(METHOD_HUNDREDTHS, example);
        assert_true(tenths > 5 * hundredths &&
                    hundredths > 5 * (example.speed - speed_of(METHOD_16_16, example)));
    }
}

TEST(a_race_of_lanes_stops_at_the_finish_and_can_go_back) {
    LaneRace race = {.lanes = {lane_start(METHOD_TIME_BASED, (Conditions){.cap = 1000, .speed = 200})},
                     .lane_count = 1};
    lane_race_go_to(&race, lane_race_length(&race));
    assert_near(race.lanes[0].distance, COURSE_LENGTH, 1e-6);
    lane_race_go_to(&race, SECOND / 2);
    assert_near(race.lanes[0].distance, 100, 1e-6);
}

TEST(the_values_beside_the_code_are_those_of_the_latest_frame) {
    Lane lane = after(1, METHOD_TIME_BASED, (Conditions){.cap = 5, .speed = 100});
    Notes notes = lane_notes(&lane);
    assert_string_equal(EXCERPT_MOVE.lines[0].text, "x += speed * dt;");
    assert_string_equal(notes_find(&notes, &EXCERPT_DELTA_TIME, 0), "dt = 0.200");
    assert_string_equal(notes_find(&notes, &EXCERPT_MOVE, 0), "x = 100.00");
    assert_string_equal(notes_find(&notes, &EXCERPT_PER_FRAME, 0), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(per_frame_the_speed_follows_the_frame_rate),
        cmocka_unit_test(capped_it_is_right_on_a_fast_machine_and_slow_on_a_slow_one),
        cmocka_unit_test(time_based_motion_is_right_at_every_rate_on_any_machine),
        cmocka_unit_test(in_whole_pixels_50_a_second_stands_still_at_100_fps_and_is_right_at_10),
        cmocka_unit_test(in_fixed_point_the_error_shrinks_as_the_scale_grows),
        cmocka_unit_test(hundredths_in_16_bits_overflow_just_past_327),
        cmocka_unit_test(
            far_along_a_level_a_double_is_right_at_1_pixel_a_second_and_1000_fps_and_a_float_is_stuck),
        cmocka_unit_test(a_longest_frame_gives_a_very_slow_machine_a_slower_game_with_shorter_leaps),
        cmocka_unit_test(a_55_ms_timer_is_right_on_average_but_stutters_and_a_finer_one_does_not),
        cmocka_unit_test(the_fixed_step_gives_the_same_bits_and_an_even_picture_at_every_cap),
        cmocka_unit_test(each_lanes_example_shows_what_its_lesson_says),
        cmocka_unit_test(each_fixed_point_lanes_example_shows_the_error_shrinking),
        cmocka_unit_test(a_race_of_lanes_stops_at_the_finish_and_can_go_back),
        cmocka_unit_test(the_values_beside_the_code_are_those_of_the_latest_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
