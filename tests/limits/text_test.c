/* The limits of levels, actors, mods and scripts: just past each, far past some, and just under. */
#include "limits/trial.h"

#define EXPECT_REFUSED(...) EXPECT_STATUS(1, __VA_ARGS__)
#define LONGEST_ROWS(count, letter) "for i in $(seq " #count "); do " RUN_OF(65536, letter) "echo; done; "
#define COURT TEXT("[level]\\nmode = pong\\n")
#define PLAY "sim f --seconds 0.1"

TEST(a_file_and_its_parts_have_limits) {
    EXPECT_REFUSED(
        {RUN_OF(16777217, ";"), "larger than the limit of 16 MB"},
        {"truncate -s 100G huge", "larger than the limit of 16 MB", "check huge"},
        {REPEAT(100001, "[cue]"), "f:100001:1: error: a file may have at most 100000 sections"},
        {TEXT("[level]\\nname = ") RUN_OF(1024, "x"), "f:2:8: error: this value is longer than the limit"},
        {TEXT("[level]\\nname = ") RUN_OF(16000000, "x"), "limit of 1023 bytes", .is_large = true},
        {REPEAT(1000001, "1 +up"), "at most 1000000 commands", "sim pong --input f", true});
}

TEST(a_map_has_limits) {
    EXPECT_REFUSED(
        {TEXT("[map]\\n") RUN_OF(65537, "."), "f:2:1: error: the map is wider than the limit of 65536"},
        {TEXT("[map]\\n") LONGEST_ROWS(33, "."), "more than the limit of 2097152 cells"},
        {TEXT("[map]\\n") REPEAT(8000000, "."), "60 columns by 34953 rows", .is_large = true},
        {TEXT("[map]\\n") LONGEST_ROWS(2, "A"), "at most 100000 things"},
        {TEXT("[map]\\n") LONGEST_ROWS(32, "C"), "at most 100000 things", .is_large = true},
        {TEXT("[field x]\\n[legend]\\nx = x\\n[map]\\n") LONGEST_ROWS(32, "x"), "limit of 256 MB",
         .is_large = true});
}

TEST(lists_have_limits) {
    EXPECT_REFUSED({TEXT("[enemy e]\\nlike = alien\\n") REPEAT(33, "drops = alien"), "at most 32 items"},
                   {TEXT("[enemy e]\\nlike = alien\\n") REPEAT(33, "parts = alien"), "at most 32 items"},
                   {TEXT("[path p]\\n") NUMBERED(257, "points = %.0f 0"), "at most 256 items"},
                   {"for i in $(seq 65); do echo \"[enemy e$i]\"; echo like = e$((i + 1)); done; " TEXT(
                        "[enemy e66]\\nlike = alien"),
                    "at most 64 definitions ahead"},
                   {TEXT("[mod]\\n") REPEAT(1001, "level = pong"), "at most 1000 levels", PLAY},
                   {TEXT("[mod]\\nlevel = pong\\n") REPEAT(101, "ending = x"), "at most 100 lines", PLAY});
}

TEST(small_definitions_cannot_add_up_to_more_than_the_memory) {
    EXPECT_REFUSED(
        {TEXT("[path p]\\n") NUMBERED(255, "points = %.0f0 0") NUMBERED(90000, "[path p%.0f]~like = p"),
         "limit of 256 MB", .is_large = true},
        {TEXT("[level]\\n") NUMBERED(900000, "actors = a%.0f"), "cannot read 'a1'", .is_large = true},
        {NUMBERED(99000, "[enemy e%.0f]~like = x"), "no enemy named 'x'", .is_large = true},
        {NUMBERED(99000, "[enemy e%.0f]"), "this enemy has no sprite", .is_large = true});
}

TEST(nothing_can_be_made_of_itself) {
    EXPECT_REFUSED({TEXT("[enemy a]\\nlike = a"), "goes round in a circle"},
                   {TEXT("[enemy a]\\nlike = b\\n[enemy b]\\nlike = a"), "goes round in a circle"},
                   {TEXT("[enemy a]\\nlike = alien\\nparts = a"), "'a' has parts of its own"},
                   {TEXT("[level]\\nactors = f\\n"), "[level] belongs in a level"},
                   {TEXT("[mod]\\nlevel = f\\n"), "there is no section [mod]"},
                   {"ln -s loop loop; " TEXT("[level]\\nactors = loop\\n"), "cannot read 'loop'"});
}

TEST(a_pipe_or_a_folder_is_never_opened) {
    EXPECT_REFUSED({"mkfifo pipe pipe.png pipe.wav; mkdir dir dir.png", "pipe or a device", "check pipe"},
                   {":", "pipe or a device", "sim pipe"}, {":", "pipe or a device", "replay pipe --verify"},
                   {":", "pipe or a device", "sim pong --input pipe"},
                   {":", "a pipe or a device", "sim pong --record pipe"},
                   {":", "a folder, not a file", "replay dir --verify"},
                   {TEXT("[level]\\nactors = pipe"), "pipe or a device"},
                   {TEXT("[level]\\nactors = dir"), "a folder, not a file"},
                   {TEXT("[level]\\nmusic = pipe"), "pipe or a device"},
                   {TEXT("[enemy e]\\nsprite = pipe"), "pipe or a device"},
                   {TEXT("[enemy e]\\nsprite = dir"), "a folder, not a file"},
                   {TEXT("[mod]\\nlevel = pipe"), "pipe or a device"},
                   {"mkfifo dir/mod.ini", "pipe or a device", "check dir"},
                   {"mkdir m; mkfifo m/a.actors; printf '[mod]\\nlevel = pong' >m/mod.ini",
                    "pipe or a device", "check m"});
}

TEST(the_largest_of_each_still_plays) {
    EXPECT_STATUS(0, {COURT RUN_OF(16777196, ";"), "\"steps\":12", PLAY, true},
                  {COURT NUMBERED(99999, "[enemy e%.0f]~like = alien"), "\"steps\":12", PLAY, true},
                  {COURT TEXT("name = ") RUN_OF(1023, "x"), "xxx\",\"outcome\"", PLAY},
                  {TEXT("[map]\\n") LONGEST_ROWS(1, "A") LONGEST_ROWS(3, ".") LONGEST_ROWS(28, "#"),
                   "\"steps\":12", PLAY, true},
                  {TEXT("[map]\\n") REPEAT(34952, "."), "\"steps\":12", PLAY, true},
                  {TEXT("[mod]\\n") REPEAT(1000, "level = pong"), "\"steps\":12", PLAY},
                  {NUMBERED(1000000, "%.0f +up"), "\"steps\":12", "sim pong --seconds 0.1 --input f", true});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_and_its_parts_have_limits),
        cmocka_unit_test(a_map_has_limits),
        cmocka_unit_test(lists_have_limits),
        cmocka_unit_test(small_definitions_cannot_add_up_to_more_than_the_memory),
        cmocka_unit_test(nothing_can_be_made_of_itself),
        cmocka_unit_test(a_pipe_or_a_folder_is_never_opened),
        cmocka_unit_test(the_largest_of_each_still_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
