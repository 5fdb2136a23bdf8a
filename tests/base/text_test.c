#include "base/diagnostics.h"
#include "base/name_table.h"
#include "base/spelling.h"
#include "base/utf8.h"
#include "support/test.h"

TEST(every_character_survives_being_written_and_read) {
    for (uint32_t character = 1; character < UTF8_INVALID; character += character < 0x900 ? 1 : 257) {
        char text[UTF8_LONGEST + 1] = "";
        size_t length = utf8_put(text, character);
        const char *cursor = text;
        bool is_surrogate = character >= 0xd800 && character < 0xe000;
        assert_int_equal(utf8_next(&cursor), is_surrogate ? UTF8_INVALID : character);
        assert_int_equal(cursor - text, is_surrogate ? 1 : length);
    }
}

static const char *suggestion_for(const char *typed) {
    Spelling spelling = spelling_of(typed);
    spelling_offer(&spelling, "scroll");
    spelling_offer(&spelling, "score");
    spelling_offer(&spelling, "name");
    return spelling.nearest ? spelling.nearest : "";
}

TEST(a_slip_gets_the_nearest_word_and_anything_else_gets_none) {
    assert_string_equal(suggestion_for("scrol"), "scroll");
    assert_string_equal(suggestion_for("nmae"), "name");
    assert_string_equal(suggestion_for("scroll_speed"), "scroll");
    assert_string_equal(suggestion_for("gravity"), "");
}

TEST(a_name_table_keeps_everything_as_it_grows) {
    Arena arena = {0};
    NameTable table = {0};
    for (int i = 0; i < 5000; i++)
        name_table_set(&table, &arena, arena_format(&arena, "name-%d", i % 3000), i);
    for (int i = 0; i < 3000; i++)
        assert_int_equal(name_table_find(&table, arena_format(&arena, "name-%d", i)),
                         i < 2000 ? i + 3000 : i);
    assert_int_equal(name_table_find(&table, "other"), NONE);
    arena_free(&arena);
}

TEST(problems_are_printed_in_order_with_a_caret_and_nothing_that_a_terminal_obeys) {
    Arena arena = {0};
    Diagnostics diagnostics = {.arena = &arena};
    diagnostics_error(&diagnostics, (Place){"a.level", 12, 3, "é\tx"}, "bad %s", "\x1b[2J");
    diagnostics_warning(&diagnostics, (Place){"a.level", 2, 1, NULL}, "odd");
    char printed[256] = "";
    FILE *out = fmemopen(printed, sizeof printed, "w");
    diagnostics_print(&diagnostics, out);
    fclose(out);
    assert_string_equal(printed, "a.level:2:1: warning: odd\n"
                                 "a.level:12:3: error: bad \xef\xbf\xbd[2J\n"
                                 "   12 | é x\n"
                                 "      |   ^\n");
    arena_free(&arena);
}

TEST(a_long_line_is_quoted_round_its_fault) {
    Arena arena = {0};
    Diagnostics diagnostics = {.arena = &arena};
    diagnostics_error(&diagnostics, (Place){"a", 1, 501, arena_format(&arena, "%500s!%500s", "", "")}, "bad");
    assert_int_equal(diagnostics.items[0].quote[diagnostics.items[0].caret], '!');
    assert_between(strlen(diagnostics.items[0].quote), 60, 80);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_character_survives_being_written_and_read),
        cmocka_unit_test(a_slip_gets_the_nearest_word_and_anything_else_gets_none),
        cmocka_unit_test(a_name_table_keeps_everything_as_it_grows),
        cmocka_unit_test(problems_are_printed_in_order_with_a_caret_and_nothing_that_a_terminal_obeys),
        cmocka_unit_test(a_long_line_is_quoted_round_its_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
