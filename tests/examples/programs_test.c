/* Runs each example whole, with SDL's dummy driver, on the made-up machine of machine/machine.c. */
#include "base/scalar.h"
#include "support/process.h"
#include "support/test.h"

static Result run(Scratch *scratch, const char *example, int hz, const char *settings) {
    Result result = scratch_run(scratch, "SDL_VIDEODRIVER=dummy HZ=%d %s '%s/%s_on_machine'", hz, settings,
                                EXAMPLES_FOLDER, example);
    assert_int_equal(result.status, 0);
    return result;
}

/* Gives what was printed and drawn at 5 Hz. Pictures must agree to the pixel. */
static Result expect_one_picture(Scratch *scratch, const char *example, const char *settings) {
    static const int RATES[] = {30, 60, 144};
    Result slowest = run(scratch, example, 5, settings);
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Result result = run(scratch, example, RATES[i], settings);
        assert_string_equal(result.out, slowest.out);
        assert_string_equal(result.err, slowest.err);
    }
    return slowest;
}

TEST(the_square_crosses_in_three_seconds_at_any_frame_rate) {
    Scratch scratch = scratch_open();
    Result result = expect_one_picture(&scratch, "loop", "UNTIL=4 WATCH=4");
    assert_string_equal(result.out, "crossed in 3.0 s\n");
    assert_contains(result.err,
                    "white from 409, 110"); /* 200 px back, less the step that it is drawn behind */
    scratch_close(&scratch);
}

TEST(the_square_is_drawn_as_far_along_in_every_frame_though_most_take_no_step) {
    Scratch scratch = scratch_open();
    const char *frames = run(&scratch, "loop", 100, "UNTIL=1.2 WATCH=1").err;
    for (int frame = 0; frame <= 20; frame++)
        assert_contains(frames, arena_format(&scratch.arena, "white from %d,", 190 + 2 * frame));
    scratch_close(&scratch);
}

TEST(pong_has_the_same_points_on_the_same_steps_at_any_frame_rate) {
    Scratch scratch = scratch_open();
    Result result = expect_one_picture(&scratch, "pong", "UNTIL=6 WATCH=6 KEYS=Up");
    assert_contains(result.out, " at step ");
    assert_contains(result.err, "white from ");
    scratch_close(&scratch);
}

TEST(the_ship_slides_down_a_wall_and_stops_in_the_corner_at_any_frame_rate) {
    Scratch scratch = scratch_open();
    Result result = expect_one_picture(&scratch, "ship", "UNTIL=2 WATCH=2 KEYS=Left,Down");
    assert_string_equal(result.out, "the ship ended at 12.0, 156.0\n");
    assert_contains(result.err, "white from 12, 444"); /* 4 px into the wall, at a zoom of 3 */
    scratch_close(&scratch);
}

TEST(with_no_display_each_example_says_why_it_cannot_start) {
    Scratch scratch = scratch_open();
    static const char *const EXAMPLES[] = {"loop", "pong", "ship"};
    for (int i = 0; i < COUNT_OF(EXAMPLES); i++) {
        Result result =
            scratch_run(&scratch, "SDL_VIDEODRIVER=none '%s/%s_on_machine'", EXAMPLES_FOLDER, EXAMPLES[i]);
        assert_int_equal(result.status, 1);
        assert_contains(result.err, "cannot open a window: ");
    }
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_square_crosses_in_three_seconds_at_any_frame_rate),
        cmocka_unit_test(the_square_is_drawn_as_far_along_in_every_frame_though_most_take_no_step),
        cmocka_unit_test(pong_has_the_same_points_on_the_same_steps_at_any_frame_rate),
        cmocka_unit_test(the_ship_slides_down_a_wall_and_stops_in_the_corner_at_any_frame_rate),
        cmocka_unit_test(with_no_display_each_example_says_why_it_cannot_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
