/* Where a level takes its actors and pictures from. */
#include "support/process.h"
#include "support/test.h"

#define BRIEFLY " --seconds 2 --autopilot"

TEST(a_shipped_level_plays_the_same_by_its_name_and_by_any_path) {
    Scratch scratch = scratch_open();
    const char *by_name = scratch_run(&scratch, "$GAME sim first-light" BRIEFLY).out;
    assert_contains(by_name, "\"hash\"");
    assert_int_equal(scratch_run(&scratch, "ln -s '%s/levels' link", PROJECT_FOLDER).status, 0);
    assert_string_equal(scratch_run(&scratch, "$GAME sim link/first-light.level" BRIEFLY).out, by_name);
    assert_string_equal(scratch_run(&scratch, "cd link && $GAME sim first-light.level" BRIEFLY).out, by_name);
    assert_string_equal(scratch_run(&scratch, "$GAME sim link" BRIEFLY).out, by_name);
    scratch_close(&scratch);
}

TEST(a_level_one_folder_down_finds_its_mod_from_any_working_folder) {
    Scratch scratch = scratch_open();
    scratch_write(&scratch, "m/mod.ini", "[mod]\nlevel = maps/a.level\n");
    scratch_write(&scratch, "m/wasp.actors", "[enemy wasp]\nlike = alien\n");
    scratch_write(&scratch, "m/maps/a.level", "[legend]\nW = wasp\n[map]\n.S..W\n");
    const char *as_mod = scratch_run(&scratch, "$GAME sim m" BRIEFLY).out;
    assert_contains(as_mod, "\"hash\"");
    assert_string_equal(scratch_run(&scratch, "$GAME sim m/maps/a.level" BRIEFLY).out, as_mod);
    assert_string_equal(scratch_run(&scratch, "cd m/maps && $GAME sim a.level" BRIEFLY).out, as_mod);
    assert_string_equal(
        scratch_run(&scratch, "mkdir m/maps/art && cd m/maps/art && $GAME sim ../a.level" BRIEFLY).out,
        as_mod);
    assert_string_equal(
        scratch_run(&scratch, "cd m/maps && $GAME convert a.level b.tmx >/dev/null && $GAME sim b.tmx" BRIEFLY
                              " | grep -o '\"hash.*'")
            .out,
        strstr(as_mod, "\"hash"));
    scratch_close(&scratch);
}

/* A copy of the game's levels defines each actor a second time, as the folder itself does in some replays. */
TEST(a_replay_keeps_the_actors_that_it_was_recorded_with) {
    Scratch scratch = scratch_open();
    Result recorded =
        scratch_run(&scratch, "cp -r '%s/levels' . && $GAME sim levels/pong.level --record a.replay" BRIEFLY,
                    PROJECT_FOLDER);
    Result verified = scratch_run(
        &scratch, "rm -r levels && ln -s '%s/levels' . && $GAME replay a.replay --verify", PROJECT_FOLDER);
    assert_int_equal(verified.status, 0);
    assert_contains(verified.out, strstr(recorded.out, "\"hash\""));
    scratch_close(&scratch);
}

TEST(an_actor_file_may_be_named_with_backslashes) {
    Scratch scratch = scratch_open();
    scratch_write(&scratch, "more/wasp.actors", "[enemy wasp]\nlike = alien\n");
    scratch_write(&scratch, "a.level",
                  "[level]\nactors = more\\wasp.actors\n[legend]\nW = wasp\n[map]\n.S..W\n");
    Result result = scratch_run(&scratch, "$GAME check a.level");
    assert_string_equal(result.err, "");
    assert_int_equal(result.status, 0);
    scratch_close(&scratch);
}

TEST(a_damaged_picture_is_reported_at_the_line_that_names_it) {
    Scratch scratch = scratch_open();
    scratch_write(&scratch, "a.level",
                  "[level]\ntheme = t\n[enemy e]\nsprite = e\nhitbox = circle 0 0 4\n[map]\n.S\n");
    scratch_write(&scratch, "mod.ini", "[mod]\nlevel = a\nending_picture = end\n");
    Result result = scratch_run(&scratch,
                                "head -c 99 '%s/assets/themes/cavern/far.png' >e.png && mkdir -p themes/t && "
                                "cp e.png themes/t/far.png && cp e.png end.png && $GAME check .",
                                PROJECT_FOLDER);
    assert_contains(result.err, "a.level:2:9: error: cannot use themes/t/far.png: the picture is damaged");
    assert_contains(result.err, "a.level:4:10: error: cannot use e.png: the picture is damaged");
    assert_contains(result.err, "mod.ini:3:18: error: cannot use end.png: the picture is damaged");
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shipped_level_plays_the_same_by_its_name_and_by_any_path),
        cmocka_unit_test(a_level_one_folder_down_finds_its_mod_from_any_working_folder),
        cmocka_unit_test(a_replay_keeps_the_actors_that_it_was_recorded_with),
        cmocka_unit_test(an_actor_file_may_be_named_with_backslashes),
        cmocka_unit_test(a_damaged_picture_is_reported_at_the_line_that_names_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
