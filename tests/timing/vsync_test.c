/* A made-up display of 60 Hz, in microseconds. */
#include "support/test.h"
#include "timing/vsync.h"

enum { PERIOD = 16667, SECOND = 60, MINUTE = 60 * SECOND };

typedef struct {
    int missed;
    double listening; /* the share of the time that is spent waiting for events */
} Spell;

/* `unseen` is work that goes on after the present is called, as a GPU's does. */
static Spell run(Vsync *vsync, int frames, Ticks work, Ticks unseen) {
    Spell spell = {0};
    for (int i = 0; i < frames; i++) {
        Ticks began = vsync_deadline(vsync);
        assert_true(began >= vsync->shown_at);
        Ticks shown = ((began + work + unseen) / PERIOD + 1) * PERIOD;
        spell.missed += shown > vsync->shown_at + PERIOD;
        spell.listening += (double)(began - vsync->shown_at) / PERIOD / frames;
        vsync_note_frame(vsync, began, began + work, shown);
    }
    return spell;
}

TEST(most_of_the_time_is_spent_hearing_keys_and_no_frame_is_missed) {
    Vsync vsync = {.period = PERIOD};
    run(&vsync, SECOND, 2000, 0);
    Spell spell = run(&vsync, MINUTE, 2000, 0);
    assert_int_equal(spell.missed, 0);
    assert_true(spell.listening > 0.75);
}

TEST(heavier_frames_are_begun_sooner_and_one_long_frame_changes_little) {
    Vsync vsync = {.period = PERIOD};
    run(&vsync, MINUTE, 2000, 0);
    run(&vsync, 1, 500000, 0);
    assert_true(run(&vsync, SECOND, 2000, 0).listening > 0.65);
    assert_between(run(&vsync, MINUTE, 14000, 0).missed, 1, 6);
    run(&vsync, 2 * MINUTE, 2000, 0);
    assert_true(run(&vsync, SECOND, 2000, 0).listening > 0.75);
}

TEST(work_that_cannot_be_timed_is_learnt_from_misses_which_become_rare) {
    Vsync vsync = {.period = PERIOD};
    assert_between(run(&vsync, MINUTE, 2000, 8000).missed, 1, 8);
    assert_between(run(&vsync, 10 * MINUTE, 2000, 8000).missed, 0, 5);
}

TEST(so_is_a_heavy_frame_that_comes_every_few_seconds) {
    Vsync vsync = {.period = PERIOD};
    int missed = 0;
    for (int round = 0; round < 100; round++)
        missed += run(&vsync, 3 * SECOND, 3000, 0).missed + run(&vsync, 1, 13000, 0).missed;
    assert_between(missed, 1, 10);
}

TEST(without_vsync_nothing_waits_and_a_driver_that_only_claims_it_is_still_paced) {
    Vsync vsync = {.work = 5000, .caution = 0.5, .shown_at = 7};
    assert_true(vsync_lead(&vsync) == 0 && vsync_deadline(&vsync) == 7);
    assert_between(vsync_backstop_fps(60), 61, 66);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(most_of_the_time_is_spent_hearing_keys_and_no_frame_is_missed),
        cmocka_unit_test(heavier_frames_are_begun_sooner_and_one_long_frame_changes_little),
        cmocka_unit_test(work_that_cannot_be_timed_is_learnt_from_misses_which_become_rare),
        cmocka_unit_test(so_is_a_heavy_frame_that_comes_every_few_seconds),
        cmocka_unit_test(without_vsync_nothing_waits_and_a_driver_that_only_claims_it_is_still_paced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
