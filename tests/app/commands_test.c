/* The real program, from the outside, with no display or sound device. */
#include "base/scalar.h"
#include "files/image.h"
#include "support/process.h"
#include "support/test.h"

#define SCRATCH_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

static int set_up(void **state) {
    Scratch *scratch = *state = malloc(sizeof *scratch);
    *scratch = scratch_open();
    return 0;
}

static int tear_down(void **state) {
    scratch_close(*state);
    free(*state);
    return 0;
}

static void expect_failure(Scratch *scratch, const char *command, int status, const char *message) {
    Result result = scratch_run(scratch, "%s", command);
    assert_contains(result.err, message);
    assert_int_equal(result.status, status);
}

TEST(help_and_version_go_to_stdout) {
    assert_contains(scratch_run(*state, "$GAME --help").out, "--motion fixed|delta|frame");
    Result version = scratch_run(*state, "$GAME --version");
    assert_int_equal(version.status, 0);
    assert_int_equal(
        scratch_run(*state, "$GAME --version | grep -Ex 'Deltawing [0-9]+[.][0-9]+[.][0-9]+'").status, 0);
}

TEST(sim_prints_the_promised_report) {
    scratch_write(*state, "a \"b\" é/sky.level", "[level]\nname = Say \"é\"\x1b\n[map]\n.\n.\n....S\n");
    scratch_write(*state, "script", "0 +fire\n1 fps 30\n2 stall 1\n");
    Result result = scratch_run(*state, "$GAME sim 'a \"b\" é/sky.level' --seconds=3.5 --input script");
    assert_contains(result.out,
                    "{\"level\":\"Say "
                    "\\\"é\\\"\\u001b\",\"outcome\":\"running\",\"time\":2.75,\"clock\":3.5,\"dropped\":0.75,"
                    "\"steps\":330,\"frames\":106,\"score\":0,\"hits\":0,\"shots\":22,\"scroll\":82.5,"
                    "\"lives\":3,\"hull\":3,\"ship\":{\"x\":118.5,\"y\":20},\"balls\":[],\"ships\":[{\"x\":"
                    "118.5,\"y\":20}],"
                    "\"enemies\":0,\"enemy_shots\":0,\"boss\":false,\"returns\":0,\"multiplier\":1,\"rules\":"
                    "2,\"hash\":\"");
    result = scratch_run(*state, "$GAME sim pong --seconds 0.05 --trace");
    assert_contains(result.out, "\"steps\":5,");
    assert_contains(
        result.out,
        "\"balls\":[{\"x\":240,\"y\":128,\"r\":6}],\"paddles\":[{\"x\":24,\"y\":128,\"w\":16,\"h\":48},"
        "{\"x\":456,\"y\":128,\"w\":16,\"h\":48}],\"points\":[0,0],\"ships\"");
    assert_contains(scratch_run(*state, "$GAME sim pong").out, "\"outcome\":\"lost\"");
}

TEST(play_can_start_at_a_column_a_checkpoint_or_a_later_level) {
    assert_near(
        json_number(scratch_run(*state, "$GAME sim first-light --column 100 --seconds 0").out, "scroll"), 800,
        0);
    assert_true(json_number(scratch_run(*state, "$GAME sim first-light --checkpoint 1 --seconds 0").out,
                            "scroll") > 400);
    assert_contains(scratch_run(*state, "$GAME sim '%s/levels' --level 2 --seconds 0", PROJECT_FOLDER).out,
                    "The Gate");
}

TEST(wrong_usage_exits_with_2_and_names_the_cause) {
    static const char *const cases[][2] = {
        {"$GAME --fsp 3", "no option '--fsp'; did you mean '--fps'?"},
        {"$GAME --fps 4", "--fps must be a whole number from 5 to 1000, vsync or off, not '4'"},
        {"$GAME sim pong --fps vsync", "where there is no window"},
        {"$GAME sim pong --motion wobbly", "one of fixed|delta|frame"},
        {"$GAME sim pong --seconds", "--seconds needs a value"},
        {"$GAME sim pong --seconds nan", "--seconds must be a number"},
        {"$GAME sim pong --seed -1", "--seed must be a whole number"},
        {"$GAME pong --jitter 5", "--jitter does not go with playing"},
        {"$GAME sim", "something is missing: deltawing sim LEVEL"},
        {"$GAME smi pong", "did you mean 'sim'?"},
        {"$GAME shot pong", "shot needs a file"},
        {"$GAME shot pong --menu title -o a.png", "leave out 'pong'"},
        {"$GAME shot --menu stages --level 99 -o a.png", "there is no level 99"},
        {"$GAME sim first-light --checkpoint 99", "there is no checkpoint 99"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        expect_failure(*state, cases[i][0], 2, cases[i][1]);
}

TEST(a_bad_file_or_a_missing_display_exits_with_1_and_names_the_cause) {
    scratch_write(*state, "bad.level", "[map]\nS.?\n");
    expect_failure(*state, "$GAME bad.level", 1, "bad.level:2:3: error: unknown character '?'");
    expect_failure(*state, "$GAME sim pnog", 1, "did you mean 'pong'?");
    expect_failure(*state, "$GAME sim .", 1, "this folder is not a mod");
    expect_failure(*state, "$GAME sim pong --input nowhere", 1, "nowhere: error: cannot read this");
    expect_failure(*state, "mkfifo pipe && $GAME sim pipe", 1, "only ordinary files");
    expect_failure(*state, "$GAME pong", 1, "cannot open a window");
    expect_failure(*state, "DELTAWING_DATA=/nowhere $GAME sim pong", 1, "looked in /nowhere");
    expect_failure(*state, "$GAME shot pong -o no/such.png", 1,
                   "no/such.png: error: cannot write the picture");
    expect_failure(*state, "$GAME shot pong -o bad.level", 1, "already a file here that is not a PNG");
}

static Image shot(Scratch *scratch, const char *arguments) {
    assert_int_equal(scratch_run(scratch, "$GAME shot %s -o shot.png", arguments).status, 0);
    Bytes png;
    Image image;
    assert_null(disk_read(&scratch->arena, scratch_path(scratch, "shot.png"), &png));
    assert_null(image_decode(&scratch->arena, png, SIZE_MAX, &image));
    return image;
}

static int count_pixels(Image image, const char *rgb) {
    int count = 0;
    for (size_t i = 0; i < (size_t)image.width * image.height; i++)
        count += memcmp(&image.rgba[i * 4], rgb, 3) == 0;
    return count;
}

TEST(shot_draws_a_moment_its_xray_or_the_whole_map_with_its_route) {
    scratch_write(*state, "long.level",
                  "[map]\n.\n.\n....S.......................................................\n[map]\n........"
                  "............\n");
    Image plain = shot(*state, "long.level --seconds 1");
    assert_true(plain.width == 480 && plain.height == 270);
    const char *green = "\x6c\xce\x52";
    assert_true(count_pixels(shot(*state, "long.level --seconds 1 --xray"), green) >
                count_pixels(plain, green) + 60);
    Image map = shot(*state, "long.level --map --scale 2");
    assert_true(map.width == 80 * 16 && map.height == 512);
    assert_true(count_pixels(map, "\x3f\xd8\xea") > 1100);
}

TEST(check_prints_a_line_of_json_for_each_level) {
    char wall[1024] = "[level]\nmusic = nope\n[map]\nS.......#\n";
    for (size_t row = 1, length = strlen(wall); row < 32; row++)
        length += (size_t)snprintf(wall + length, sizeof wall - length, "........#\n");
    scratch_write(*state, "wall.level", wall);
    scratch_write(*state, "fine.txt", "[level]\nnmae = x\n[map]\nS..\n");
    Result result = scratch_run(*state, "$GAME check wall.level fine.txt missing --json");
    assert_int_equal(result.status, 1);
    assert_contains(result.out, "{\"path\":\"wall.level\",\"ok\":false,\"errors\":[\"wall.level:");
    assert_contains(result.out, "\"warnings\":[],\"flyable\":false,\"blocked_column\":8,"
                                "\"map\":{\"width\":9,\"height\":32,\"tile_width\":8,\"tile_height\":8}}\n");
    assert_contains(
        result.out,
        "{\"path\":\"fine.txt\",\"ok\":true,\"errors\":[],\"warnings\":[\"fine.txt:2:1: warning: ");
    assert_contains(result.out, "\"flyable\":true,\"blocked_column\":null");
    assert_contains(result.out, "{\"path\":\"missing\",\"ok\":false");
    assert_contains(result.err, "    2 | nmae = x\n      | ^\n");
}

TEST(a_report_says_what_a_stopped_view_is_waiting_for) {
    Result result =
        scratch_run(*state, "$GAME sim '%s/mods/cookbook/door.level' --seconds 9", PROJECT_FOLDER);
    assert_contains(result.out, "\"awaiting\":\"switch-shot\"");
}

TEST(all_that_ships_passes_check_with_no_warning) {
    Result result = scratch_run(
        *state, "cd '%s' && $GAME check levels levels/*.actors mods/* assets/template", PROJECT_FOLDER);
    assert_string_equal(result.err, "");
    assert_contains(result.out, "levels/first-light.level: ok");
    assert_int_equal(result.status, 0);
}

TEST(check_notices_files_that_a_mod_leaves_out_and_says_a_shared_problem_once) {
    Result result = scratch_run(*state, "$GAME new m >/dev/null && cp m/first.level m/second.level && touch "
                                        "m/more.actors.txt && $GAME check m");
    assert_contains(result.err, "second.level is in the folder but is never played");
    assert_contains(result.err, "m/more.actors.txt: warning: this is not read");
    result = scratch_run(*state, "echo level = second >>m/mod.ini && echo oops >>m/my.actors && $GAME check "
                                 "m 2>&1 | grep -c 'sets no key'");
    assert_string_equal(result.out, "1\n");
    expect_failure(*state, "mkdir zip && mv m zip && $GAME check zip", 1, "did you mean 'zip/m'?");
}

TEST(new_writes_a_mod_that_plays_and_never_overwrites) {
    Result result = scratch_run(
        *state,
        "$GAME new 'deep/my mod' && $GAME check 'deep/my mod' && $GAME sim 'deep/my mod' --autopilot");
    assert_contains(result.out, "ok; 60 by 32 tiles; can be flown");
    assert_contains(result.out, "\"outcome\":\"won\"");
    const char *mine = scratch_write(*state, "used/my.actors", "my work");
    expect_failure(*state, "$GAME new used", 1, "never overwrites");
    assert_string_equal(scratch_read(*state, mine), "my work");
    assert_string_equal(scratch_run(*state, "ls used").out, "my.actors\n");
}

TEST(collide_answers_each_line_and_names_the_bad_ones) {
    assert_string_equal(scratch_run(*state, "$GAME collide 'point 0 0 ; circle 10 0 2 ; 16 0'").out,
                        "hit 0.500000000 -1.000000000 0.000000000\n");
    Result result = scratch_run(
        *state,
        "printf 'point 0 0 ; box -1 -1 1 1\\r\\n\\ncircle 0 0 -1 ; point 0 0\\npoint nan 0 ; point 0 0\\n"
        "point 0 0 ; point 0 1' | $GAME collide");
    assert_string_equal(result.out, "hit\nmiss\n");
    assert_contains(result.err, "stdin:3:12: error: ");
    assert_contains(result.err, "stdin:4:7: error: ");
    assert_int_equal(result.status, 1);
}

TEST(check_names_what_is_wrong_with_a_mods_ending) {
    scratch_write(*state, "end/mod.ini",
                  "[mod]\nlevel = pong\nending = Fin\nending_picture = ui/endign\nending_music = none\n");
    expect_failure(*state, "$GAME check end", 1, "mod.ini:4:18: error: there is no picture 'ui/endign'");
    expect_failure(*state,
                   "sed -i s/endign/ending/ end/mod.ini && yes 'ending = x' | head -n 100 >>end/mod.ini && "
                   "$GAME check end",
                   1, "mod.ini:105:1: error: an ending may have at most 100 lines");
}

TEST(sim_shot_and_check_neither_read_nor_write_the_profile) {
    const char *plain = scratch_run(*state, "$GAME sim pong --seconds 9").out;
    scratch_write(*state, "user/deltawing/settings.ini",
                  "[settings]\nformat = 1\ndifficulty = hard\nspeed = 50\n");
    scratch_write(*state, "user/deltawing/scores.ini", "damaged");
    Result result = scratch_run(
        *state, "export XDG_DATA_HOME=$PWD/user && $GAME check pong >checked && $GAME shot pong -o a.png && "
                "$GAME shot --menu options -o b.png && $GAME sim pong --seconds 9");
    assert_string_equal(result.err, "");
    assert_string_equal(result.out, plain);
    assert_string_equal(scratch_run(*state, "ls user/deltawing").out, "scores.ini\nsettings.ini\n");
}

TEST(winning_a_level_that_was_named_on_the_command_line_leaves_progress_and_scores_untouched) {
    scratch_write(*state, "mod/mod.ini", "[mod]\nlevel = short\nlevel = pong\n");
    scratch_write(*state, "mod/short.level", "[level]\nscroll = 5000\nbonus = 900\n[map]\n.\n.\n.S\n");
    Result result = scratch_run(
        *state,
        "kept='%s/tests/profile/kept' && mkdir -p .data/deltawing && cp \"$kept\"/*.ini .data/deltawing && "
        "SDL_VIDEODRIVER=dummy $GAME mod --seconds 0.5 --json && "
        "cmp \"$kept/progress.ini\" .data/deltawing/progress.ini && cmp \"$kept/scores.ini\" "
        ".data/deltawing/scores.ini",
        PROJECT_FOLDER);
    assert_contains(result.out, "\"outcome\":\"won\"");
    assert_int_equal(result.status, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(help_and_version_go_to_stdout),
        SCRATCH_TEST(sim_prints_the_promised_report),
        SCRATCH_TEST(play_can_start_at_a_column_a_checkpoint_or_a_later_level),
        SCRATCH_TEST(wrong_usage_exits_with_2_and_names_the_cause),
        SCRATCH_TEST(a_bad_file_or_a_missing_display_exits_with_1_and_names_the_cause),
        SCRATCH_TEST(shot_draws_a_moment_its_xray_or_the_whole_map_with_its_route),
        SCRATCH_TEST(check_prints_a_line_of_json_for_each_level),
        SCRATCH_TEST(a_report_says_what_a_stopped_view_is_waiting_for),
        SCRATCH_TEST(all_that_ships_passes_check_with_no_warning),
        SCRATCH_TEST(check_notices_files_that_a_mod_leaves_out_and_says_a_shared_problem_once),
        SCRATCH_TEST(new_writes_a_mod_that_plays_and_never_overwrites),
        SCRATCH_TEST(collide_answers_each_line_and_names_the_bad_ones),
        SCRATCH_TEST(check_names_what_is_wrong_with_a_mods_ending),
        SCRATCH_TEST(sim_shot_and_check_neither_read_nor_write_the_profile),
        SCRATCH_TEST(winning_a_level_that_was_named_on_the_command_line_leaves_progress_and_scores_untouched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
