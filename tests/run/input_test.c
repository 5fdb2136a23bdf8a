#include "run/simulate.h"

#define OPEN_SKY SANDBOX "[map]\n.\n.\n.\n.\n..............................S\n"

static double moved_by(const char *script, int fps, int *shots) {
    Content *content = content_of(OPEN_SKY);
    Run run;
    simulate(&run, content, script, MOTION_FIXED, (Pace){fps, 0}, 2);
    double moved = run.world->players[0].position.x - content->level.start.x;
    *shots = run.world->tally.shots;
    run_free(&run);
    content_free(content);
    return moved;
}

TEST(a_20_ms_tap_at_5_fps_is_one_shot_and_moves_as_far_as_at_240) {
    const char *script = "0.5 +right +fire\n0.52 -right -fire\n";
    int shots;
    assert_near(moved_by(script, 240, &shots), 2 * 150 * STEP, 1e-9);
    assert_near(moved_by(script, 5, &shots), 2 * 150 * STEP, 1e-9);
    assert_int_equal(shots, 1);
}

TEST(a_tap_shorter_than_a_step_lasts_one_step) {
    int shots;
    assert_near(moved_by("0.501 +left\n0.502 -left\n", 60, &shots), -150 * STEP, 1e-9);
    assert_near(moved_by("1 +left\n1 -left\n", 60, &shots), -150 * STEP, 1e-9);
}

TEST(of_opposite_keys_the_later_wins_and_the_other_takes_over_when_it_is_released) {
    int shots;
    assert_near(moved_by("0 +left\n0.5 +right\n0.75 -right\n1 -left\n", 60, &shots),
                150 * (-0.5 + 0.25 - 0.25), 1e-9);
}

TEST(a_scripts_lines_may_be_in_any_order_and_saved_in_any_way) {
    int shots;
    assert_near(
        moved_by("\xef\xbb\xbf# a remark\r\n1,5\t-Right ; done\r\n\r\n .5 +RIGHT # go\r\n", 60, &shots), 150,
        1e-9);
}

TEST(a_control_is_held_while_any_of_its_keys_is_even_when_the_queue_overflows) {
    InputQueue queue = {0};
    input_queue_add(&queue, (InputEvent){0, CONTROL_FIRE, 1, .down = true});
    for (int i = 0; i < 2 * INPUT_QUEUE_CAPACITY; i++)
        input_queue_add(&queue, (InputEvent){1, CONTROL_FIRE, 2, .down = i % 2 == 0});
    input_queue_take(&queue, 10);
    assert_int_equal(input_queue_take(&queue, 20).players[0].buttons, BUTTON_FIRE);
    input_queue_add(&queue, (InputEvent){25, CONTROL_FIRE, 1, .down = false});
    assert_int_equal(input_queue_take(&queue, 25).players[0].buttons, BUTTON_FIRE);
    assert_int_equal(input_queue_take(&queue, 26).players[0].buttons, 0);
}

TEST(each_bad_line_of_a_script_gets_its_place_and_cause) {
    const char *text = "soon +fire\n1 +rigth\n2 fps 2\n3 stall\n4\n-1 +up\n5 fps vsync\n";
    Content *content = content_create(NULL, PROJECT_FOLDER);
    Script script;
    assert_false(script_read(&script, (File){"s", {(const uint8_t *)text, strlen(text)}, .exists = true},
                             1000, false, &content->diagnostics));
    const char *messages = content_messages(content);
    assert_int_equal(content->diagnostics.errors, 7);
    assert_contains(messages, "s:1:1: error: a line starts with its time");
    assert_contains(messages, "did you mean 'right'?");
    assert_contains(messages, "s:3:7: error: fps must be a whole number from 5 to 1000");
    assert_contains(messages, "s:4:8: error: a stall needs its length");
    content_free(content);
}

TEST(a_script_steers_the_second_players_paddle_too) {
    Content *content = content_of("[level]\nmode = pong\n");
    Script script;
    static const char text[] = "0 +up2 +down\n";
    assert_true(script_read(&script, (File){.path = "s", .bytes = {(const uint8_t *)text, sizeof text - 1}},
                            VIRTUAL_FREQUENCY, false, &content->diagnostics));
    InputQueue queue = {0};
    queue.scripted = script.events;
    queue.scripted_count = script.event_count;
    Input input = input_queue_take(&queue, 1);
    assert_true(input.players[0].y == AXIS_FULL && input.players[1].y == -AXIS_FULL);
    content_free(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_20_ms_tap_at_5_fps_is_one_shot_and_moves_as_far_as_at_240),
        cmocka_unit_test(a_tap_shorter_than_a_step_lasts_one_step),
        cmocka_unit_test(of_opposite_keys_the_later_wins_and_the_other_takes_over_when_it_is_released),
        cmocka_unit_test(a_scripts_lines_may_be_in_any_order_and_saved_in_any_way),
        cmocka_unit_test(a_control_is_held_while_any_of_its_keys_is_even_when_the_queue_overflows),
        cmocka_unit_test(each_bad_line_of_a_script_gets_its_place_and_cause),
        cmocka_unit_test(a_script_steers_the_second_players_paddle_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
