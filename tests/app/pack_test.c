/* `deltawing pack`, and playing what it and `zip` write. */
#include "base/scalar.h"
#include "screens/title/mod_list.h"
#include "support/process.h"
#include "support/test.h"

#define SKY "[map]\n.\n.\n.....S\n"
#define SAMPLE PROJECT_FOLDER "/tests/content/kept/format-1"

static Result run_well(Scratch *scratch, const char *command) {
    Result result = scratch_run(scratch, "%s", command);
    if (result.status != 0) fail_msg("%s: %s", command, result.err);
    return result;
}

static const char *report_of(Scratch *scratch, const char *mod) {
    const char *command = arena_format(&scratch->arena, "$GAME sim '%s' --autopilot --seconds 3 --json", mod);
    const char *report = run_well(scratch, command).out;
    assert_contains(report, "\"hash\":");
    return report;
}

TEST(a_packed_mod_plays_as_its_folder_does) {
    Scratch scratch = scratch_open();
    assert_contains(run_well(&scratch, "$GAME pack '" SAMPLE "' -o sent.zip").out, "wrote sent.zip: ");
    assert_string_equal(report_of(&scratch, "sent.zip"), report_of(&scratch, SAMPLE));
    run_well(&scratch, "$GAME sim sent.zip --autopilot --seconds 1 --record a.replay && rm sent.zip && "
                       "$GAME replay a.replay --verify");
    scratch_close(&scratch);
}

TEST(so_does_one_that_zip_has_made) {
    static const char *const ways[] = {"zip -qr a.zip café", "cd café && zip -qr0 ../a.zip .",
                                       "zip -qr - café | cat >a.zip", "zip -qr -fz a.zip café",
                                       "cd café && zip -qr ../a.zip ../café"};
    Scratch scratch = scratch_open();
    if (scratch_run(&scratch, "command -v zip").status != 0) {
        scratch_close(&scratch);
        skip();
    }
    run_well(&scratch, "cp -R '" SAMPLE "' café && zip -q café/old.zip café/mod.ini");
    const char *expected = report_of(&scratch, "café");
    for (int i = 0; i < COUNT_OF(ways); i++) {
        run_well(&scratch, arena_format(&scratch.arena, "rm -f a.zip && %s", ways[i]));
        assert_string_equal(report_of(&scratch, "a.zip"), expected);
    }
    Result result = scratch_run(&scratch, "zip -qr -P word locked.zip café && $GAME sim locked.zip");
    assert_int_equal(result.status, 1);
    assert_contains(result.err, "locked.zip: error: cannot open this zip: it is encrypted");
    scratch_close(&scratch);
}

TEST(a_zip_in_the_mods_folder_is_listed_even_if_it_is_broken) {
    Scratch scratch = scratch_open();
    scratch_write(&scratch, "mod/mod.ini", "[mod]\nformat = 1\nname = Sent\nlevel = a.level\n");
    scratch_write(&scratch, "mod/a.level", SKY);
    scratch_write(&scratch, "user/mods/b.zip", "PK");
    run_well(&scratch, "$GAME pack mod -o user/mods/a.ZIP");
    Shell *shell = ARENA_NEW(&scratch.arena, Shell, 1);
    shell->game_folder = PROJECT_FOLDER;
    shell->profile.folder = scratch_path(&scratch, "user");
    ModList list = {0};
    mod_list_read(&list, shell);
    assert_string_equal(list.mods[0].name, "Sent");
    assert_int_equal(list.mods[0].level_count, 1);
    assert_string_equal(report_of(&scratch, list.mods[0].path), report_of(&scratch, "mod"));
    assert_string_equal(list.mods[1].name, "b.zip");
    assert_int_equal(list.mods[1].level_count, 0);
    mod_list_close(&list);
    scratch_close(&scratch);
}

TEST(a_mod_with_an_error_is_not_packed) {
    Scratch scratch = scratch_open();
    scratch_write(&scratch, "a.level", "[level]\nscroll = fast\n" SKY);
    const char *old = scratch_write(&scratch, "a.zip", "the old one");
    Result result = scratch_run(&scratch, "$GAME pack a.level -o a.zip");
    assert_int_equal(result.status, 1);
    assert_contains(result.err, "a.level:2:10: error: ");
    assert_contains(result.err, "not packed until its errors are mended");
    assert_string_equal(scratch_read(&scratch, old), "the old one");
    scratch_close(&scratch);
}

TEST(a_slip_of_the_hand_costs_no_work) {
    static const char *const slips[][2] = {{"a.level -o a.level", "it is there already, and is not a zip"},
                                           {"a.level -o nowhere/a.zip", "cannot write this"},
                                           {"a.level -o .", "cannot write this"},
                                           {"a.level", "pack needs a file to write"},
                                           {"pong -o a.zip", "one of the game's own"}};
    Scratch scratch = scratch_open();
    const char *level = scratch_write(&scratch, "a.level", SKY);
    for (int i = 0; i < COUNT_OF(slips); i++) {
        Result result = scratch_run(&scratch, "$GAME pack %s", slips[i][0]);
        assert_int_not_equal(result.status, 0);
        assert_contains(result.err, slips[i][1]);
    }
    assert_string_equal(scratch_read(&scratch, level), SKY);
    assert_string_equal(run_well(&scratch, "ls").out, "a.level\n");
    scratch_close(&scratch);
}

int main(void) {
    if (!HAS_ZIPS) return EXIT_SKIPPED;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_packed_mod_plays_as_its_folder_does),
        cmocka_unit_test(so_does_one_that_zip_has_made),
        cmocka_unit_test(a_zip_in_the_mods_folder_is_listed_even_if_it_is_broken),
        cmocka_unit_test(a_mod_with_an_error_is_not_packed),
        cmocka_unit_test(a_slip_of_the_hand_costs_no_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
