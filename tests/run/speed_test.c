#include "run/simulate.h"

#define OPEN_SKY "[map]\n.\n.\n.\n.\n.....S\n"
#define SCRIPT                                                                                               \
    "0 +fire\n0.31 +right\n0.9 +up\n1.205 -up\n1.7 -right\n2.5 +down\n2.503 -down\n3 +down\n3.4 "            \
    "-down\n4.44 +bomb\n"                                                                                    \
    "4.45 -bomb\n5 +slow\n5.1 +up\n5.75 -up\n6 +left\n6.6667 -left\n9 -fire\n9.5 +fire\n9.52 -fire\n"

static const Pace PACES[] = EVERY_CAP;

static uint64_t hash_after(Content *content, const char *script, Pace pace) {
    Run run;
    simulate(&run, content, script, MOTION_FIXED, pace, 10.03);
    assert_int_equal(run.world->outcome, OUTCOME_RUNNING);
    assert_near(run.world->tally.time, 10.03, STEP);
    uint64_t hash = world_hash(run.world);
    run_free(&run);
    return hash;
}

TEST(one_script_gives_one_hash_at_every_cap_on_both_levels) {
    static const char *const levels[] = {"first-light", "pong"};
    for (int level = 0; level < COUNT_OF(levels); level++) {
        Content *content = content_shipped(levels[level]);
        uint64_t expected = hash_after(content, SCRIPT, PACES[0]);
        for (int i = 1; i < COUNT_OF(PACES); i++)
            assert_int_equal(hash_after(content, SCRIPT, PACES[i]), expected);
        assert_int_equal(hash_after(content, SCRIPT "1 fps 5\n3.3 fps 1000\n7 fps 37\n", PACES[3]), expected);
        assert_int_not_equal(hash_after(content, SCRIPT "9.9 +up\n", PACES[3]), expected);
        content_free(content);
    }
}

/* Two guards and a ball or two, among enemies that play it back. */
#define RALLY                                                                                                \
    "[level]\nscroll = 40\n[enemy e]\nlike = goldback\nhealth = 900\npaddle = warden-shield\nweapon = w\n"   \
    "[weapon w]\nlike = gold-lob\nreload = 0.8\n[wave]\ncolumn = 0\nactor = e\ncount = 2\nformation = "      \
    "wall\n"                                                                                                 \
    "gap = 90\n[map]\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.....S\n"
#define GUARDS                                                                                               \
    "0 +guard +guard2\n1.1 +right2\n1.63 -right2\n3.3 +down\n3.407 -down\n4.9 +up2\n5.05 -up2\n6 -guard2 "   \
    "+fire2\n"                                                                                               \
    "6.5 +guard2\n6.503 -guard2\n7 +guard2\n8.2 +up\n8.31 -up\n"

static uint64_t hash_of_rally(Content *content, const char *script, Pace pace) {
    Run run;
    simulate_with(&run, content, (WorldOptions){.seed = 1, .is_coop = true}, script, MOTION_FIXED, pace,
                  10.03);
    assert_true(run.world->tally.returns > 8 && run.world->tally.longest_rally > 1 &&
                run.world->ball_count > 0);
    uint64_t hash = world_hash(run.world);
    run_free(&run);
    return hash;
}

TEST(with_guards_balls_and_two_ships_one_script_gives_one_hash_at_every_cap) {
    Content *content = content_of(RALLY);
    uint64_t expected = hash_of_rally(content, GUARDS, PACES[0]);
    for (int i = 1; i < COUNT_OF(PACES); i++)
        assert_int_equal(hash_of_rally(content, GUARDS, PACES[i]), expected);
    assert_int_equal(hash_of_rally(content, GUARDS "1 fps 5\n3.3 fps 1000\n7 fps 37\n", PACES[3]), expected);
    assert_int_not_equal(hash_of_rally(content, GUARDS "9.9 -guard2\n", PACES[3]), expected);
    content_free(content);
}

static double scroll_after(Content *content, Motion motion, Pace pace) {
    Run run;
    simulate(&run, content, "", motion, pace, 6);
    double scroll = run.world->view.x;
    run_free(&run);
    return scroll;
}

TEST(in_delta_the_scroll_agrees_at_every_cap_and_in_frame_it_follows_the_cap) {
    Content *content = content_of(OPEN_SKY);
    for (int i = 0; i < COUNT_OF(PACES); i++)
        assert_near(scroll_after(content, MOTION_DELTA, PACES[i]), 180, 1e-6);
    assert_near(scroll_after(content, MOTION_FRAME, (Pace){60, 0}), 180, 1e-6);
    assert_near(scroll_after(content, MOTION_FRAME, (Pace){120, 0}), 360, 1e-6);
    content_free(content);
}

TEST(the_drawn_scroll_advances_evenly_at_any_refresh_rate) {
    static const double rates[] = {59.94, 75, 144};
    Content *content = content_of(OPEN_SKY);
    for (int i = 0; i < COUNT_OF(rates); i++) {
        Run run;
        simulate_start(&run, content, MOTION_FIXED);
        double before = 0;
        for (int frame = 1; frame < 10 * rates[i]; frame++) {
            run_frame(&run, ticks_from_seconds(frame / rates[i], VIRTUAL_FREQUENCY));
            double drawn = vec2_lerp(run.world->previous_view, run.world->view, run_blend(&run)).x;
            if (frame > 2) assert_near(drawn - before, 30 / rates[i], 1e-6);
            assert_true(drawn >= before);
            before = drawn;
        }
        run_free(&run);
    }
    content_free(content);
}

TEST(holding_fire_for_ten_seconds_gives_the_same_shots_at_every_cap) {
    Content *content = content_of("[weapon pulse]\nlike = pulse\nreload = 0.07\n" OPEN_SKY);
    for (Motion motion = MOTION_FIXED; motion <= MOTION_DELTA; motion++) {
        for (int i = 0; i < COUNT_OF(PACES); i++) {
            Run run;
            simulate(&run, content, "0 +fire", motion, PACES[i], 10);
            assert_int_equal(run.world->tally.shots, 143);
            run_free(&run);
        }
    }
    content_free(content);
}

TEST(a_stall_is_caught_up_by_a_quarter_of_a_second_and_a_pause_not_at_all) {
    Content *content = content_of(OPEN_SKY);
    for (Motion motion = MOTION_FIXED; motion <= MOTION_DELTA; motion++) {
        Run run;
        simulate(&run, content, "3 stall 60", motion, (Pace){60, 0}, 64);
        assert_near(run.world->tally.time, 4.25, 1e-9);
        assert_near(run_seconds(&run, run.stepper.dropped), 59.75, 0);
        run_skip(&run, 124 * VIRTUAL_FREQUENCY);
        run_frame(&run, 124 * VIRTUAL_FREQUENCY + VIRTUAL_FREQUENCY / 10);
        assert_near(run.world->tally.time, 4.35, 1e-9);
        assert_near(run_seconds(&run, run.stepper.dropped), 59.75, 0);
        run_free(&run);
    }
    content_free(content);
}

TEST(a_recording_plays_again_to_the_same_hash_in_every_motion_and_names_where_it_parts) {
    Content *content = content_shipped("first-light");
    World *second = world_create(&content->arena, &content->level);
    for (Motion motion = MOTION_FIXED; motion <= MOTION_FRAME; motion++) {
        Run run;
        simulate(&run, content, SCRIPT, motion, (Pace){60, 0.5}, 10);
        assert_int_equal(recording_verify(&run.recording, second, run.level), 0);
        assert_int_equal(world_hash(second), world_hash(run.world));
        run.recording.spans[0].input.players[0].y = 1;
        assert_int_equal(recording_verify(&run.recording, second, run.level), STEPS_PER_HASH);
        run_free(&run);
    }
    content_free(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_script_gives_one_hash_at_every_cap_on_both_levels),
        cmocka_unit_test(with_guards_balls_and_two_ships_one_script_gives_one_hash_at_every_cap),
        cmocka_unit_test(in_delta_the_scroll_agrees_at_every_cap_and_in_frame_it_follows_the_cap),
        cmocka_unit_test(the_drawn_scroll_advances_evenly_at_any_refresh_rate),
        cmocka_unit_test(holding_fire_for_ten_seconds_gives_the_same_shots_at_every_cap),
        cmocka_unit_test(a_stall_is_caught_up_by_a_quarter_of_a_second_and_a_pause_not_at_all),
        cmocka_unit_test(a_recording_plays_again_to_the_same_hash_in_every_motion_and_names_where_it_parts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
