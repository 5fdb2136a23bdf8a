#include "run/simulate.h"

#define SCRIPT "0 +fire\n3 +down\n3.2 -down\n9 +up\n9.3 -up\n20 +bomb\n"

static uint64_t hash_at(Content *content, Motion motion, double seconds) {
    Run run;
    simulate(&run, content, SCRIPT, motion, (Pace){60, 0}, seconds);
    uint64_t hash = world_hash(run.world);
    run_free(&run);
    return hash;
}

TEST(rewinding_gives_back_the_very_world_of_that_moment_in_every_motion) {
    Content *content = content_shipped("first-light");
    for (Motion motion = MOTION_FIXED; motion <= MOTION_FRAME; motion++) {
        Run run;
        simulate(&run, content, SCRIPT, motion, (Pace){60, 0}, 45);
        assert_true(run.world->terrain.broken_count > 0 || run.world->tally.hits > 0);
        run_rewind(&run, 0.5, NO_DEADLINE);
        assert_int_equal(world_hash(run.world), hash_at(content, motion, 44.5));
        /* In pieces that are smaller than a step, as at a very high frame rate. */
        for (int i = 0; i < 500; i++)
            run_rewind(&run, 0.001, NO_DEADLINE);
        run_rewind(&run, 40, NO_DEADLINE);
        assert_int_equal(world_hash(run.world), hash_at(content, motion, 4));
        run_rewind(&run, 100, NO_DEADLINE);
        assert_int_equal(world_hash(run.world), hash_at(content, motion, 0));
        run_free(&run);
    }
    content_free(content);
}

TEST(play_goes_on_from_a_rewind_even_after_the_ending_and_is_recorded_as_one_run) {
    Content *content = content_shipped("pong");
    Run run;
    simulate(&run, content, "", MOTION_FIXED, (Pace){30, 0}, 60);
    assert_int_equal(run.world->outcome, OUTCOME_LOST);
    run_rewind(&run, 5, NO_DEADLINE);
    assert_int_equal(run.world->outcome, OUTCOME_RUNNING);
    int64_t steps = run.steps;
    input_queue_add(&run.input, (InputEvent){run.clock, CONTROL_UP, 0, .down = true});
    for (int frame = 0; frame < 60; frame++)
        run_frame(&run, run.clock + VIRTUAL_FREQUENCY / 30);
    assert_int_equal(run.steps, steps + 240);

    World *second = world_create(&content->arena, &content->level);
    assert_int_equal(recording_verify(&run.recording, second, run.level), 0);
    assert_int_equal(world_hash(second), world_hash(run.world));
    run_free(&run);
    content_free(content);
}

TEST(seeking_anywhere_in_a_run_that_has_outgrown_its_snapshots_is_exact) {
    Content *content = content_of(SANDBOX "[map]\n..........%%%%\n.S........%%%%\n..........%%%%\n");
    Run run;
    simulate(&run, content, "100 +fire\n300 +down\n300.05 -down\n", MOTION_FIXED, (Pace){5, 0}, 600);
    assert_true(run.recording.snapshots.doublings >= 2);
    Random random = {1};
    for (int i = 0; i < 200; i++) {
        int second = 1 + random_below(&random, 600);
        run_show_recorded(&run, second, false, NO_DEADLINE);
        assert_int_equal(world_hash(run.world), run.recording.hashes[second - 1]);
        assert_int_equal(run.world->terrain.cells[60 + 10], second > 100 ? CELL_EMPTY : CELL_BREAKABLE);
    }
    run_free(&run);
    content_free(content);
}

TEST(slow_motion_takes_the_same_steps_more_slowly) {
    Content *content = content_shipped("first-light");
    for (Motion motion = MOTION_FIXED; motion <= MOTION_FRAME; motion++) {
        Run run;
        simulate_start(&run, content, motion);
        run_configure(&run, (RunSettings){run.stepper.motion, .slowdown = 20});
        for (int frame = 1; frame <= 600; frame++)
            run_frame(&run, frame * VIRTUAL_FREQUENCY / 60);
        assert_near(run.world->tally.time, 0.5, 1e-9);
        assert_int_equal(run.steps, motion == MOTION_FIXED ? 60 : 600);
        run_free(&run);
    }
    content_free(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rewinding_gives_back_the_very_world_of_that_moment_in_every_motion),
        cmocka_unit_test(play_goes_on_from_a_rewind_even_after_the_ending_and_is_recorded_as_one_run),
        cmocka_unit_test(seeking_anywhere_in_a_run_that_has_outgrown_its_snapshots_is_exact),
        cmocka_unit_test(slow_motion_takes_the_same_steps_more_slowly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
