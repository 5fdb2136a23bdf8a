/* The code on the tour's own scenes, without their drawing: each does what its caption says. */
#include "screens/labs/common/lab_clock.h"
#include "screens/labs/timing/methods.h"
#include "screens/labs/tour/jump.h"
#include "screens/labs/tour/spiral.h"
#include "screens/labs/tour/summary.h"
#include "support/test.h"

static double height_of_jump(int fps, bool has_fixed_step) {
    Jumper jumper = jumper_start();
    while (jumper_frame(&jumper, SECOND / fps, has_fixed_step, NULL)) {
    }
    return jumper.highest;
}

/* Semi-implicit Euler loses half of the first step's move: 400 px/s × dt / 2. */
TEST(a_jump_that_uses_dt_is_lower_at_a_lower_frame_rate) {
    static const int rates[] = {10, 20, 144};
    for (int i = 0; i < COUNT_OF(rates); i++)
        assert_near(height_of_jump(rates[i], false), 100 - 200.0 / rates[i], 1e-6);
}

TEST(in_fixed_steps_it_is_the_same_height_to_the_bit) {
    assert_near(height_of_jump(144, true), 100 - 200.0 / STEPS_PER_SECOND, 1e-6);
    assert_near(height_of_jump(10, true), height_of_jump(144, true), 0);
    assert_near(height_of_jump(20, true), height_of_jump(144, true), 0);
}

TEST(the_accumulator_spends_whole_steps_and_keeps_the_rest) {
    Stepped ship = {.dt = 0.010};
    Notes notes = {0};
    move_in_fixed_steps(&ship, 100, 0.014, NULL);
    move_in_fixed_steps(&ship, 100, 0.023, &notes);
    assert_near(ship.x, 3, 1e-9);
    assert_string_equal(notes_find(&notes, &EXCERPT_FIXED_STEP, 0), "4.0 + 23.0 = 27.0 ms");
    assert_string_equal(notes_find(&notes, &EXCERPT_FIXED_STEP, EXCERPT_FIXED_STEP.count - 1),
                        "7.0 ms are left over");
}

TEST(interpolation_moves_the_picture_evenly_where_the_latest_step_jumps) {
    Stepped ship = {.dt = 0.5};
    for (int frame = 1; frame <= 32; frame++) {
        move_in_fixed_steps(&ship, 100, 0.125, NULL);
        assert_near(place_at_latest_step(&ship, NULL), 50 * floor(frame / 4.0), 0);
        assert_near(place_between_steps(&ship, NULL), fmax(12.5 * frame - 50, 0), 0);
    }
}

TEST(frames_grow_without_end_unless_their_time_is_limited) {
    SlowMachine unlimited = slow_machine_start();
    SlowMachine limited = slow_machine_start();
    for (int frame = 0; frame < 20; frame++) {
        double before = unlimited.frame_time;
        slow_machine_frame(&unlimited, false, NULL);
        slow_machine_frame(&limited, true, NULL);
        assert_true(unlimited.frame_time > before);
        assert_true(limited.frame_time < 0.17);
    }
    assert_true(unlimited.frame_time > 60);
}

static Vec2 ball_after(int frames, double frame_time) {
    BallGame game = {.court = {{0, 0}, {90, 70}}, .ball = {20, 20}, .velocity = {9100, 550}};
    Vec2 drawn = game.ball;
    for (int i = 0; i < frames; i++) {
        drawn = ball_game_frame(&game, frame_time, NULL);
        assert_true(box_contains(box_grown(game.court, 1e-9), drawn));
    }
    return drawn;
}

TEST(the_whole_loop_keeps_a_fast_ball_in_and_draws_it_alike_at_any_frame_rate) {
    assert_near(vec2_length(vec2_sub(ball_after(7, 1.0 / 7), ball_after(333, 1.0 / 333))), 0, 1e-6);
    assert_near(vec2_length(vec2_sub(ball_after(1, 10), ball_after(1, 0.25))), 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jump_that_uses_dt_is_lower_at_a_lower_frame_rate),
        cmocka_unit_test(in_fixed_steps_it_is_the_same_height_to_the_bit),
        cmocka_unit_test(the_accumulator_spends_whole_steps_and_keeps_the_rest),
        cmocka_unit_test(interpolation_moves_the_picture_evenly_where_the_latest_step_jumps),
        cmocka_unit_test(frames_grow_without_end_unless_their_time_is_limited),
        cmocka_unit_test(the_whole_loop_keeps_a_fast_ball_in_and_draws_it_alike_at_any_frame_rate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
