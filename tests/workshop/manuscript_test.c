#include "base/text_buffer.h"
#include "base/utf8.h"
#include "workshop/desk.h"
#include "workshop/passage.h"

typedef struct {
    Charset charset;
    bool has_mark;
} Form;

static const Form FORMS[] = {
    {CHARSET_UTF8, false},     {CHARSET_UTF8, true},          {CHARSET_UTF16_LITTLE, true},
    {CHARSET_UTF16_BIG, true}, {CHARSET_UTF16_LITTLE, false}, {CHARSET_WINDOWS_1252, false},
};

/* The text may have any letter of Latin-1. Its lines take these two endings in turn. */
static Bytes saved_as(Arena *arena, const char *text, Form form, const char *const endings[2]) {
    TextBuffer ended = {.arena = arena};
    text_format(&ended, "%s", form.has_mark ? "\ufeff" : "");
    for (int line = 0; *text; text++)
        text_format(&ended, "%s", *text == '\n' ? endings[line++ % 2] : (char[]){*text, 0});
    if (form.charset == CHARSET_UTF8) return text_bytes(ended.text);
    uint8_t *bytes = ARENA_NEW(arena, uint8_t, 2 * ended.length);
    size_t size = 0;
    for (const char *at = ended.text; *at;) {
        uint32_t letter = utf8_next(&at);
        if (form.charset == CHARSET_UTF16_BIG) bytes[size++] = (uint8_t)(letter >> 8);
        bytes[size++] = (uint8_t)letter;
        if (form.charset == CHARSET_UTF16_LITTLE) bytes[size++] = (uint8_t)(letter >> 8);
    }
    return (Bytes){bytes, size};
}

#define CAFE(name, row)                                                                                      \
    "; By Zoë\u00a0\n[level]\nname = " name "\nmood = odd \t\n\n[map]\n" row " ; the roof\n\n.S.."

static void check_form(Form form, const char *const endings[2], const char *last) {
    Arena arena = {0};
    Bytes before = saved_as(&arena, arena_format(&arena, "%s%s", CAFE("Café", "##"), last), form, endings);
    Bytes after = saved_as(&arena, arena_format(&arena, "%s%s", CAFE("Crème", "##.#"), last), form, endings);
    Desk *desk = desk_of_bytes(before);
    assert_false(desk->work.is_dirty);
    disk_remove(desk->work.path); /* so that it is really written */
    assert_true(workpiece_save(&desk->work, &desk->diagnostics));
    assert_true(are_same_bytes(desk_read(desk, desk->work.path), before));

    passage_set(&desk->work.text, (Passage){"level", 0}, "name", "Crème");
    chart_set(&desk->work.chart, (Spot){3, 0}, '#');
    assert_true(workpiece_commit(&desk->work));
    assert_true(workpiece_save(&desk->work, &desk->diagnostics));
    assert_true(are_same_bytes(desk_read(desk, desk->work.path), after));
    desk_close(desk);
    arena_free(&arena);
}

TEST(a_save_changes_only_what_was_edited_in_any_encoding_and_with_any_endings) {
    static const char *const endings[][2] = {{"\n", "\n"}, {"\r\n", "\r\n"}, {"\r", "\r"}, {"\r\n", "\n"}};
    for (int form = 0; form < COUNT_OF(FORMS); form++)
        for (int ending = 0; ending < COUNT_OF(endings); ending++)
            check_form(FORMS[form], endings[ending], (form + ending) % 2 ? "\n" : "");
}

static Manuscript manuscript_of(const char *text) {
    Manuscript manuscript = {0};
    assert_true(manuscript_take(&manuscript, text_bytes(text)));
    manuscript_commit(&manuscript);
    return manuscript;
}

static void expect_text(Manuscript *manuscript, const char *text) {
    assert_string_equal((const char *)manuscript_bytes(manuscript, &manuscript->arena).data, text);
}

TEST(odd_files_come_back_as_they_were) {
    static const char *const texts[] = {"",        "\n",       "\r\r\n\n",     "\ufeff",
                                        "a\n\x1a", "a\u2028b", "a\r\u200b\nb", "\x81\xff"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Manuscript manuscript = manuscript_of(texts[i]);
        expect_text(&manuscript, texts[i]);
        manuscript_close(&manuscript);
    }
}

TEST(each_of_the_games_levels_comes_back_as_it_was_even_when_its_map_is_written_again) {
    Scratch scratch = scratch_open();
    Result found = scratch_run(
        &scratch, "cd '%s' && find \"$PWD/levels\" \"$PWD/mods\" \"$PWD/assets/starts\" -name '*.level'",
        PROJECT_FOLDER);
    int count = 0;
    for (const char *line = found.out, *end; (end = strchr(line, '\n')); line = end + 1, count++) {
        const char *text = scratch_read(&scratch, arena_text(&scratch.arena, line, (size_t)(end - line)));
        Manuscript manuscript = manuscript_of(text);
        Chart chart = {0};
        chart_read(&chart, &manuscript, false);
        if (strstr(text, "\n[map")) chart_write(&chart, &manuscript);
        expect_text(&manuscript, text);
        chart_close(&chart);
        manuscript_close(&manuscript);
    }
    assert_true(count > 10);
    scratch_close(&scratch);
}

TEST(a_letter_that_windows_1252_lacks_makes_the_file_utf_8) {
    Manuscript manuscript = manuscript_of("; Zo\xeb\r\n");
    manuscript_insert(&manuscript, 1, "; €");
    expect_text(&manuscript, "; Zo\xeb\r\n; \x80\r\n");
    manuscript_insert(&manuscript, 2, "; Ł");
    expect_text(&manuscript, "; Zoë\r\n; €\r\n; Ł\r\n");
    manuscript_close(&manuscript);
}

TEST(a_key_is_set_where_it_stands_and_keeps_its_comment) {
    static const char *const cases[][3] = {
        {"Name=old     ; why\nodd = 1\n", "new", "Name=new     ; why\nodd = 1\n"},
        {"name = a ; why\n", "longer", "name = longer ; why\n"},
        {"name = \"a;b\" ; why\n", "c", "name = c     ; why\n"},
        {"name = \"a;b\"\n", "c", "name = c\n"},
        {"name = a\n", "b ; c", "name = \"b ; c\"\n"},
        {"name =\n", "a", "name = a\n"},
        {"name = a\nodd = 1\nname = b\n", "c", "name = c\nodd = 1\n"},
        {"odd = 1\nname = a\n", NULL, "odd = 1\n"},
        {"odd = 1\n\n; The map\n[map]\n", "a", "odd = 1\nname = a\n\n; The map\n[map]\n"},
        {"odd = 1", "a", "odd = 1\nname = a\n"},
    };
    Arena arena = {0};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Manuscript manuscript = manuscript_of(arena_format(&arena, "[level]\n%s", cases[i][0]));
        passage_set(&manuscript, (Passage){"level", 0}, "name", cases[i][1]);
        expect_text(&manuscript, arena_format(&arena, "[level]\n%s", cases[i][2]));
        manuscript_close(&manuscript);
    }
    arena_free(&arena);
}

TEST(a_section_goes_before_the_map_and_its_comment_and_leaves_no_trace) {
    const char *text = "[level]\r\n\r\n; The cave\r\n[map]\r\n#\r\n";
    Manuscript manuscript = manuscript_of(text);
    Passage first = passage_add(&manuscript, "wave", "", "count = 1");
    Passage second = passage_add(&manuscript, "wave", "late", "count = 2");
    expect_text(&manuscript, "[level]\r\n\r\n[wave]\r\ncount = 1\r\n\r\n[wave late]\r\ncount = 2\r\n\r\n"
                             "; The cave\r\n[map]\r\n#\r\n");
    assert_string_equal(passage_body(&manuscript, &manuscript.arena, second), "count = 2");
    passage_remove(&manuscript, second);
    passage_remove(&manuscript, first);
    expect_text(&manuscript, text);
    manuscript_close(&manuscript);
}

TEST(an_edit_after_an_undo_takes_the_place_of_what_was_undone) {
    Manuscript manuscript = manuscript_of("a\n");
    assert_false(manuscript_undo(&manuscript));
    manuscript_set(&manuscript, 0, "b");
    assert_true(manuscript_commit(&manuscript));
    assert_true(manuscript_undo(&manuscript));
    manuscript_set(&manuscript, 0, "a");
    assert_false(manuscript_commit(&manuscript));
    manuscript_set(&manuscript, 0, "c");
    assert_true(manuscript_commit(&manuscript));
    assert_false(manuscript_redo(&manuscript));
    assert_true(manuscript_undo(&manuscript));
    expect_text(&manuscript, "a\n");
    manuscript_close(&manuscript);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_changes_only_what_was_edited_in_any_encoding_and_with_any_endings),
        cmocka_unit_test(odd_files_come_back_as_they_were),
        cmocka_unit_test(each_of_the_games_levels_comes_back_as_it_was_even_when_its_map_is_written_again),
        cmocka_unit_test(a_letter_that_windows_1252_lacks_makes_the_file_utf_8),
        cmocka_unit_test(a_key_is_set_where_it_stands_and_keeps_its_comment),
        cmocka_unit_test(a_section_goes_before_the_map_and_its_comment_and_leaves_no_trace),
        cmocka_unit_test(an_edit_after_an_undo_takes_the_place_of_what_was_undone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
