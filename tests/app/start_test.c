/* Starting on a machine that is not the developer's. */
#include "support/process.h"
#include "support/test.h"

TEST(a_copy_under_a_path_with_spaces_and_accents_finds_its_own_data_from_anywhere) {
    Scratch scratch = scratch_open();
    Result result =
        scratch_run(&scratch,
                    "mkdir 'déjà vu' elsewhere && cp \"$GAME\" 'déjà vu' && ln -s '%s/levels' '%s/assets' "
                    "'déjà vu' && cd elsewhere && '../déjà vu/deltawing' check pong --json",
                    PROJECT_FOLDER, PROJECT_FOLDER);
    assert_contains(result.out, "/déjà vu/levels/pong.level\",\"ok\":true");
    assert_int_equal(result.status, 0);
    scratch_close(&scratch);
}

/* Every scratch run has an empty user's folder. */
TEST(a_first_run_with_no_sound_device_plays_and_says_nothing) {
    Scratch scratch = scratch_open();
    static const char *const starts[] = {"", "pong"};
    for (int i = 0; i < 2; i++) {
        Result result = scratch_run(&scratch,
                                    "rm -rf .data && SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=alsa "
                                    "AUDIODEV=absent ASAN_OPTIONS=detect_leaks=0 "
                                    "\"$GAME\" %s --seconds 0.3 --json",
                                    starts[i]);
        assert_string_equal(result.err, "");
        assert_int_equal(result.status, 0);
        assert_true(json_number(result.out, "steps") > 0);
    }
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_copy_under_a_path_with_spaces_and_accents_finds_its_own_data_from_anywhere),
        cmocka_unit_test(a_first_run_with_no_sound_device_plays_and_says_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
