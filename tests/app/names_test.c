/* Names from a mod are text, wherever they are shown. */
#include "base/utf8.h"
#include "support/process.h"
#include "support/test.h"

/* Clears the screen, sets the title, turns text round, and tries to end a JSON string and an XML tag. */
#define SLY "\x1b[2J\x1b]0;x\a\xc2\x9b\xe2\x80\xae\\\"<&>%s%n"
#define WORD "a\x1b[2J\xc2\x9b"
#define BAD_BYTES "\xff\xc0\x80"
#define LEVEL "[level]\nname = " SLY "\nabout = " SLY "\nscroll = 0\n[map]\n.\n.\n..S\n"

static void expect_harmless(const char *text) {
    for (const char *at = text; *at;) {
        uint32_t character = utf8_next(&at);
        if (character != '\n' && utf8_printable(character) != character)
            fail_msg("U+%04X is in: %s", character, text);
    }
}

static Result run_harmlessly(Scratch *scratch, int status, const char *arguments) {
    Result result = scratch_run(scratch, "\"$GAME\" %s", arguments);
    expect_harmless(result.out);
    expect_harmless(result.err);
    assert_int_equal(result.status, status);
    return result;
}

TEST(a_name_is_escaped_in_the_report_and_in_its_replay) {
    Scratch scratch = scratch_open();
    scratch_write(&scratch, "a.level", LEVEL);
    const char *escaped =
        "{\"level\":\"\\u001b[2J\\u001b]0;x\\u0007\\u009b\\u202e\\\\\\\"<&>%s%n\",\"outcome\"";
    assert_contains(run_harmlessly(&scratch, 0, "sim a.level --seconds 0.1 --record r").out, escaped);
    assert_contains(run_harmlessly(&scratch, 0, "replay r --verify").out, escaped);
    scratch_close(&scratch);
}

/* A file's own text is made UTF-8 as it is read, so bytes that are not can come only in its name. */
TEST(a_file_name_need_not_be_text_at_all) {
    Scratch scratch = scratch_open();
    scratch_write(&scratch, "m/" BAD_BYTES WORD ".level", "[map]\n.\n.\n..S\n");
    scratch_write(&scratch, "n/" BAD_BYTES WORD ".actors", "[enemy e]\n");
    scratch_write(&scratch, "n/mod.ini", "[mod]\nlevel = pong\n");
    assert_contains(run_harmlessly(&scratch, 0, "sim m/* --seconds 0.1").out,
                    "\"\\ufffd\\ufffd\\ufffda\\u001b[2J");
    assert_contains(run_harmlessly(&scratch, 0, "check m/* --json").out,
                    "\"m/\\ufffd\\ufffd\\ufffda\\u001b[2J");
    assert_contains(run_harmlessly(&scratch, 0, "check m/*").out, "[2J");
    assert_contains(run_harmlessly(&scratch, 1, "check n --json").out, "[2J");
    assert_contains(run_harmlessly(&scratch, 0, "new '" WORD "'").out, "[2J");
    scratch_close(&scratch);
}

TEST(a_message_quotes_a_file_without_obeying_it) {
    Scratch scratch = scratch_open();
    scratch_write(&scratch, "m/mod.ini", "[mod]\nname = " SLY "\nlevel = a\nlevel = " SLY "\n");
    scratch_write(&scratch, "m/a.level",
                  "[level]\ntheme = " SLY "\n" SLY " = 1\n[enemy " WORD "]\nsprite = " SLY "\n[map]\n" SLY);
    assert_contains(run_harmlessly(&scratch, 1, "check m").err, "<&>%s%n");
    assert_contains(run_harmlessly(&scratch, 1, "check m --json").out, "\\\\\\\"<&>%s%n");
    scratch_write(&scratch, "b.level", "[level]\n[weapon zap\x1b]\nshot = s\n[shot s]\nsprite = ball\n");
    assert_contains(run_harmlessly(&scratch, 2, "sim b.level --weapon zap1").err, "did you mean 'zap");
    scratch_close(&scratch);
}

TEST(a_name_cannot_add_markup_to_a_converted_map) {
    if (!TILED_IS_WHOLE) skip();
    Scratch scratch = scratch_open();
    scratch_write(
        &scratch, "a.level",
        "[level]\nname = x\"/><evil a=\"&amp;\x1b\n[enemy <evil>\"&]\nlike = alien\ntitle = </map><evil>\n"
        "[cue]\ncolumn = 9\nhint = ]]><evil/>\n[legend]\ne = <evil>\"&\n[map]\n.\n.\n..S.........e\n");
    run_harmlessly(&scratch, 0, "convert a.level '<evil>\"&.tmx'");
    assert_int_equal(scratch_run(&scratch, "grep -r '<evil' --include='*.t[ms]x' .").status, 1);
    Result text = run_harmlessly(&scratch, 0, "sim a.level --seconds 1");
    Result map = run_harmlessly(&scratch, 0, "sim *.tmx --seconds 1");
    assert_contains(map.out, "\"x\\\"/><evil a=\\\"&amp;");
    assert_string_equal(strstr(map.out, "\"hash\""), strstr(text.out, "\"hash\""));
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_is_escaped_in_the_report_and_in_its_replay),
        cmocka_unit_test(a_file_name_need_not_be_text_at_all),
        cmocka_unit_test(a_message_quotes_a_file_without_obeying_it),
        cmocka_unit_test(a_name_cannot_add_markup_to_a_converted_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
