#include "base/scalar.h"
#include "support/test.h"
#include "timing/meter.h"
#include "timing/pacer.h"
#include "timing/stepper.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* A rate that nothing divides, like that of the PC's old timer chip. */
#define FREQUENCY ((Ticks)1193182)

static double step_through(Stepper *stepper, Ticks elapsed, int *steps) {
    double seconds = 0;
    stepper_add_frame(stepper, elapsed);
    for (TimeStep step; stepper_next(stepper, &step); ++*steps)
        seconds += step.seconds;
    return seconds;
}

TEST(an_hour_of_frames_gives_exactly_an_hour_of_fixed_steps) {
    Stepper stepper = {.motion = MOTION_FIXED, .frequency = FREQUENCY};
    Pacer pacer = pacer_start(FREQUENCY, 144, 0);
    int steps = 0;
    for (int frame = 0; frame < 144 * 3600; frame++) {
        Ticks now = pacer_deadline(&pacer);
        step_through(&stepper, now - pacer.last_frame, &steps);
        pacer_begin_frame(&pacer, now);
    }
    assert_int_equal(pacer.last_frame, 3600 * FREQUENCY);
    assert_int_equal(steps, 3600 * STEPS_PER_SECOND);
}

TEST(each_motion_turns_a_tenth_of_a_second_into_its_own_steps) {
    static const struct {
        int steps;
        double seconds;
    } expected[] = {[MOTION_FIXED] = {12, 0.1}, [MOTION_DELTA] = {1, 0.1}, [MOTION_FRAME] = {1, 1.0 / 60}};
    for (Motion motion = MOTION_FIXED; motion <= MOTION_FRAME; motion++) {
        Stepper stepper = {.motion = motion, .frequency = 1000};
        int steps = 0;
        assert_near(step_through(&stepper, 100, &steps), expected[motion].seconds, 1e-12);
        assert_int_equal(steps, expected[motion].steps);
    }
}

TEST(a_long_frame_counts_as_a_quarter_of_a_second_and_the_rest_is_reported) {
    for (Motion motion = MOTION_FIXED; motion <= MOTION_DELTA; motion++) {
        Stepper stepper = {.motion = motion, .frequency = 1000};
        int steps = 0;
        assert_near(step_through(&stepper, 60000, &steps), 0.25, 1e-12);
        assert_int_equal(stepper.dropped, 59750);
    }
}

TEST(a_started_stepper_counts_in_the_ticks_that_it_was_told_of) {
    Stepper stepper = stepper_start(1000);
    int steps = 0;
    step_through(&stepper, 20, &steps);
    assert_int_equal(steps, 2);
    assert_near(stepper_blend(&stepper), 0.4, 1e-12);
}

TEST(a_zeroed_stepper_takes_seconds_at_any_frame_rate) {
    static const int RATES[] = {5, 30, 60, 75, 144, 165, 240, 1000};
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Stepper stepper = {0};
        assert_near(stepper_blend(&stepper), 0, 0);
        assert_false(stepper_drop_steps(&stepper));
        int steps = 0;
        for (int frame = 0; frame < RATES[i]; frame++) {
            stepper_add_seconds(&stepper, 1.0 / RATES[i]);
            for (TimeStep step; stepper_next(&stepper, &step);)
                steps++;
        }
        assert_int_equal(steps, STEPS_PER_SECOND);
    }
}

TEST(seconds_that_are_negative_or_no_number_count_for_nothing_and_endless_ones_for_a_quarter) {
    Stepper stepper = stepper_start(1000);
    stepper_add_seconds(&stepper, -1);
    stepper_add_seconds(&stepper, NAN);
    stepper_add_seconds(&stepper, HUGE_VAL);
    int steps = 0;
    assert_near(step_through(&stepper, 0, &steps), 0.25, 1e-12);
}

TEST(ticks_with_no_frequency_stop_the_program_and_say_what_to_do) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    pid_t child = fork();
    if (child == 0) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        dup2(ends[1], STDERR_FILENO);
        stepper_add_frame(&(Stepper){0}, 16);
        _exit(0);
    }
    close(ends[1]);
    char message[200] = "";
    assert_true(read(ends[0], message, sizeof message - 1) > 0);
    close(ends[0]);
    assert_contains(message, "stepper_start(ticks_per_second)");
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT);
}

TEST(late_wake_ups_do_not_lower_the_mean_rate) {
    Pacer pacer = pacer_start(FREQUENCY, 240, 0);
    for (int frame = 0; frame < 2400; frame++)
        pacer_begin_frame(&pacer, pacer_deadline(&pacer) + frame % 7 * FREQUENCY / 4000);
    assert_int_equal(pacer_deadline(&pacer), 10 * FREQUENCY + FREQUENCY / 240 + 1);
}

TEST(after_a_hitch_the_pacer_does_not_rush_to_catch_up) {
    Pacer pacer = pacer_start(6000, 60, 0);
    pacer_begin_frame(&pacer, 6000);
    assert_int_equal(pacer_deadline(&pacer), 6100);
}

TEST(a_new_cap_moves_the_deadline_that_is_being_waited_for) {
    Pacer pacer = pacer_start(6000, 5, 0);
    pacer_begin_frame(&pacer, pacer_deadline(&pacer));
    pacer_set_fps(&pacer, 60);
    assert_int_equal(pacer_deadline(&pacer), 1200 + 100);
    pacer_set_fps(&pacer, CAP_OFF);
    assert_int_equal(pacer_deadline(&pacer), 1200);
}

TEST(the_meter_times_a_lap_to_within_a_frame_by_the_real_clock) {
    Meter meter = {0};
    for (int frame = 0; frame < 100; frame++)
        meter_add_frame(&meter, (FrameSample){.real_seconds = 1.0 / 7, .game_seconds = 2.0 / 7});
    assert_near(meter_fps(&meter), 7, 1e-9);
    assert_near(meter_speed(&meter), 2, 1e-9);
    assert_near(*meter_lap(&meter, 0), (double)MARKER_LAP / MARKER_SPEED / 2, 1e-9);
    assert_null(meter_lap(&meter, METER_LAPS));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_hour_of_frames_gives_exactly_an_hour_of_fixed_steps),
        cmocka_unit_test(each_motion_turns_a_tenth_of_a_second_into_its_own_steps),
        cmocka_unit_test(a_long_frame_counts_as_a_quarter_of_a_second_and_the_rest_is_reported),
        cmocka_unit_test(a_started_stepper_counts_in_the_ticks_that_it_was_told_of),
        cmocka_unit_test(a_zeroed_stepper_takes_seconds_at_any_frame_rate),
        cmocka_unit_test(
            seconds_that_are_negative_or_no_number_count_for_nothing_and_endless_ones_for_a_quarter),
        cmocka_unit_test(ticks_with_no_frequency_stop_the_program_and_say_what_to_do),
        cmocka_unit_test(late_wake_ups_do_not_lower_the_mean_rate),
        cmocka_unit_test(after_a_hitch_the_pacer_does_not_rush_to_catch_up),
        cmocka_unit_test(a_new_cap_moves_the_deadline_that_is_being_waited_for),
        cmocka_unit_test(the_meter_times_a_lap_to_within_a_frame_by_the_real_clock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
