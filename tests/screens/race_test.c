/* The race, without its drawing: what each motion makes of the same presses at four caps. */
#include "run/run.h"
#include "screens/labs/race/race.h"
#include "support/game.h"

typedef struct {
    Content *content;
    Race race;
    LabClock clock;
} Meeting;

static Meeting *meet(Motion motion) {
    Meeting *meeting = calloc(1, sizeof *meeting);
    meeting->content = content_shipped("first-light");
    race_open(&meeting->race, &meeting->content->level, motion);
    lab_clock_restart(&meeting->clock);
    return meeting;
}

static void part(Meeting *meeting) {
    race_close(&meeting->race);
    content_free(meeting->content);
    free(meeting);
}

static void pass(Meeting *meeting, double seconds, int real_fps) {
    for (long frame = lround(seconds * real_fps); frame > 0; frame--) {
        meeting->clock.now += SECOND / real_fps;
        race_follow(&meeting->race, &meeting->clock);
    }
}

static void go_to(Meeting *meeting, Ticks now) {
    meeting->clock.now = now;
    race_follow(&meeting->race, &meeting->clock);
}

TEST(in_fixed_all_four_have_one_hash_at_every_comparison) {
    Meeting *meeting = meet(MOTION_FIXED);
    Race *race = &meeting->race;
    for (int second = 1; second <= 12; second++) {
        pass(meeting, 1, 47);
        assert_true(race_is_in_step(race));
        assert_int_equal(race->panes[0].compared.steps, second * STEPS_PER_SECOND);
    }
    assert_true(race->panes[0].compared.score > 0);
    part(meeting);
}

TEST(in_delta_the_speed_holds_but_the_games_part) {
    Meeting *meeting = meet(MOTION_DELTA);
    Race *race = &meeting->race;
    double slowest_gap = 0;
    double fastest_gap = 0;
    for (int second = 1; second <= 6; second++) {
        pass(meeting, 1, 60);
        slowest_gap += race_gap(race, 0);
        fastest_gap += race_gap(race, 3);
    }
    assert_false(race_is_in_step(race));
    for (int i = 0; i < PANE_COUNT; i++)
        assert_near(race->panes[i].compared.speed, 1, 1e-9);
    assert_true(fastest_gap > 0);
    assert_true(fastest_gap < slowest_gap);
    part(meeting);
}

TEST(in_frame_each_goes_at_a_speed_of_its_own) {
    Meeting *meeting = meet(MOTION_FRAME);
    pass(meeting, 2, 60);
    for (const Pane *pane = meeting->race.panes; pane < meeting->race.panes + PANE_COUNT; pane++)
        assert_near(pane->compared.speed, pane->fps / 60.0, 1e-9);
    part(meeting);
}

TEST(the_real_frame_rate_has_no_say_in_any_pane) {
    Meeting *slow = meet(MOTION_DELTA);
    Meeting *fast = meet(MOTION_DELTA);
    pass(slow, 3, 7);
    pass(fast, 3, 333);
    for (int i = 0; i < PANE_COUNT; i++)
        assert_int_equal(slow->race.panes[i].compared.hash, fast->race.panes[i].compared.hash);
    part(slow);
    part(fast);
}

TEST(a_players_presses_and_swaps_with_the_autopilot_keep_all_four_in_step) {
    Meeting *meeting = meet(MOTION_FIXED);
    Race *race = &meeting->race;
    Random random = {1};
    for (int i = 0; i < 200; i++) {
        if (i % 70 == 0) race_set_piloted(race, !race->is_piloted);
        InputEvent event = {.control = (Control)(i % 5), .down = i % 3 != 0};
        event.time = race->now + ticks_from_seconds(random_between(&random, 0, 0.02), SECOND);
        if (!race->is_piloted) race_press(race, event);
        pass(meeting, 0.02, 50);
        assert_true(race_is_in_step(race));
    }
    assert_int_equal(race->comparisons, 5);
    part(meeting);
}

TEST(a_key_held_through_a_restart_still_steers) {
    Meeting *meeting = meet(MOTION_FIXED);
    Race *race = &meeting->race;
    race_set_piloted(race, false);
    race_press(race, (InputEvent){.control = CONTROL_DOWN, .down = true});
    race_restart(race, MOTION_FIXED);
    pass(meeting, 0.2, 60);
    assert_true(race->panes[0].compared.ship.y > race->level->start.y);
    part(meeting);
}

TEST(it_starts_again_by_itself_once_a_game_is_over) {
    Meeting *meeting = meet(MOTION_FRAME);
    meeting->race.panes[3].game.world->outcome = OUTCOME_LOST;
    pass(meeting, 5, 10);
    assert_true(meeting->clock.now < 2 * SECOND);
    assert_int_equal(meeting->race.panes[3].game.world->outcome, OUTCOME_RUNNING);
    part(meeting);
}

TEST(each_of_its_loops_plays_the_same_game_as_the_real_loop) {
    for (Motion motion = MOTION_FIXED; motion <= MOTION_FRAME; motion++) {
        Meeting *meeting = meet(motion);
        const Race *race = &meeting->race;
        pass(meeting, 3, 10);
        assert_true(race->tape.count > 5);
        for (const Pane *pane = race->panes; pane < race->panes + PANE_COUNT; pane++) {
            Run *run = calloc(1, sizeof *run);
            run_start(run, race->level, (RunOptions){.world.seed = 1, .motion = motion, .frequency = SECOND},
                      start_at_beginning(race->level), 0);
            run_follow_script(
                run, &(Script){.events = meeting->race.tape.events, .event_count = race->tape.count});
            for (int frame = 1; frame <= 3 * pane->fps; frame++)
                run_frame(run, frame * (SECOND / pane->fps));
            assert_int_equal(world_hash(run->world), pane->compared.hash);
            run_free(run);
            free(run);
        }
        part(meeting);
    }
}

TEST(going_back_and_on_again_changes_nothing) {
    Meeting *straight = meet(MOTION_DELTA);
    Meeting *wavering = meet(MOTION_DELTA);
    go_to(straight, 2 * SECOND);
    go_to(wavering, 3 * SECOND + 12345);
    for (Ticks now = 2 * SECOND; now <= 5 * SECOND; now += 3 * SECOND) {
        go_to(straight, now);
        go_to(wavering, now);
        for (int i = 0; i < PANE_COUNT; i++)
            assert_int_equal(world_hash(straight->race.panes[i].game.world),
                             world_hash(wavering->race.panes[i].game.world));
    }
    part(straight);
    part(wavering);
}

TEST(a_players_flight_is_played_again_until_a_new_press_wipes_the_rest) {
    Meeting *meeting = meet(MOTION_FIXED);
    Race *race = &meeting->race;
    race_set_piloted(race, false);
    race_press(race, (InputEvent){.control = CONTROL_DOWN, .down = true});
    go_to(meeting, SECOND / 2);
    race_press(race, (InputEvent){.time = SECOND / 2, .control = CONTROL_DOWN});
    go_to(meeting, SECOND);
    PaneState flown = race->panes[0].compared;
    go_to(meeting, SECOND / 5);
    go_to(meeting, SECOND);
    assert_int_equal(race->panes[0].compared.hash, flown.hash);

    go_to(meeting, SECOND / 5);
    race_press(race, (InputEvent){.control = CONTROL_FIRE, .down = true});
    go_to(meeting, SECOND);
    assert_true(race_is_in_step(race) && race->held[CONTROL_DOWN] == 0);
    assert_true(race->panes[0].compared.ship.y < flown.ship.y);
    part(meeting);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_fixed_all_four_have_one_hash_at_every_comparison),
        cmocka_unit_test(in_delta_the_speed_holds_but_the_games_part),
        cmocka_unit_test(in_frame_each_goes_at_a_speed_of_its_own),
        cmocka_unit_test(the_real_frame_rate_has_no_say_in_any_pane),
        cmocka_unit_test(a_players_presses_and_swaps_with_the_autopilot_keep_all_four_in_step),
        cmocka_unit_test(a_key_held_through_a_restart_still_steers),
        cmocka_unit_test(it_starts_again_by_itself_once_a_game_is_over),
        cmocka_unit_test(each_of_its_loops_plays_the_same_game_as_the_real_loop),
        cmocka_unit_test(going_back_and_on_again_changes_nothing),
        cmocka_unit_test(a_players_flight_is_played_again_until_a_new_press_wipes_the_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
