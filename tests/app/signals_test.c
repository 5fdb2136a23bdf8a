/* However a run is told to stop, it is saved first. */
#include "base/scalar.h"
#include "support/process.h"
#include "support/test.h"

#include <signal.h>

#define UNSEEN "export SDL_VIDEODRIVER=dummy; "
#define ENDLESS "[level]\nscroll = 0\n[map]\n.\n.S\n"

/* Waits for the trace to reach a second of play. */
#define SEND(name)                                                                                           \
    " >trace & until [ \"$(wc -l <trace)\" -gt 130 ]; do sleep 0.02; done 2>/dev/null; kill -" name          \
    " $!; wait $!"

static void expect_saved(Scratch *scratch, const char *name) {
    Result result = scratch_run(scratch, "$GAME replay %s --verify", name);
    assert_int_equal(result.status, 0);
    assert_true(json_number(result.out, "steps") > 0);
}

TEST(a_window_saves_its_last_run_and_its_recording) {
    static const char *const endings[] = {SEND("HUP"), SEND("TERM"), " | head -n 5"};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        Scratch scratch = scratch_open();
        scratch_write(&scratch, "a.level", ENDLESS);
        Result result =
            scratch_run(&scratch, UNSEEN ": >trace; $GAME a.level --trace --record r.replay%s", endings[i]);
        assert_int_equal(result.status, 0);
        assert_string_equal(result.err, "");
        expect_saved(&scratch, "r.replay");
        expect_saved(&scratch, ".data/deltawing/last.replay");
        scratch_close(&scratch);
    }
}

TEST(sim_saves_its_recording_and_then_lets_the_signal_end_it) {
    Scratch scratch = scratch_open();
    scratch_write(&scratch, "a.level", ENDLESS);
    Result hung_up = scratch_run(
        &scratch, ": >trace; $GAME sim a.level --seconds 80000 --trace --record a.replay" SEND("HUP"));
    assert_int_equal(hung_up.status, 128 + SIGHUP);
    expect_saved(&scratch, "a.replay");
    assert_string_equal(scratch_run(&scratch, "$GAME sim a.level --trace --record b.replay | head -n 5").err,
                        "");
    expect_saved(&scratch, "b.replay");
    scratch_close(&scratch);
}

/* Whatever runs the tests may be ignoring these, and the program would leave them so. */
int main(void) {
    signal(SIGHUP, SIG_DFL);
    signal(SIGPIPE, SIG_DFL);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_window_saves_its_last_run_and_its_recording),
        cmocka_unit_test(sim_saves_its_recording_and_then_lets_the_signal_end_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
