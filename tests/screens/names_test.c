/* Names stay text in the window's title and in the profile's files. */
#include "base/utf8.h"
#include "screens/rig.h"

static const char *title_for(Rig *rig, const char *name) {
    drop(rig, scratch_write(&rig->scratch, "named.level",
                            arena_format(&rig->scratch.arena, "[level]\nname = %s\n" OPEN_SKY, name)));
    pass(rig, 0.02);
    const char *title = SDL_GetWindowTitle(rig->shell->window.handle);
    assert_string_equal(title, utf8_printable_copy(&rig->scratch.arena, title));
    return title;
}

static void the_title_holds_only_whole_and_harmless_characters(void **state) {
    assert_contains(title_for(*state, "a\x1b]0;b\a\xe2\x80\xae%n"), "Deltawing: a�]0;b��%n (cap");
    char name[400] = "x";
    for (size_t at = 1; at + UTF8_LONGEST < sizeof name;)
        at += utf8_put(name + at, 0x20ac);
    assert_contains(title_for(*state, name), "€ (cap");
}

static void expect_read_back(Rig *rig, const char *name, const char *expected) {
    Progress progress = {.score = 7, .speed = 100};
    snprintf(progress.level, sizeof progress.level, "%s", name);
    profile_advance(&rig->shell->profile, TEAM_SOLO, &progress);
    Profile again;
    profile_open(&again, rig->shell->profile.folder);
    assert_int_equal(again.trouble.count, 0);
    assert_string_equal(again.progress[TEAM_SOLO].level, expected);
    assert_int_equal(again.progress[TEAM_SOLO].score, 7);
    profile_forget_trouble(&again);
}

static void a_name_cannot_end_its_line_in_a_saved_file(void **state) {
    static const char *const whole[] = {"a\" ;b", "a' ;\"; ", " [score] ", "%s%n", "“x”;\";';"};
    for (int i = 0; i < COUNT_OF(whole); i++)
        expect_read_back(*state, whole[i], whole[i]);
    expect_read_back(*state, "a\n[x]\rscore = x", "a?[x]?score = x");
    expect_read_back(*state, "\";';”;’;", "?;';”;’;");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_title_holds_only_whole_and_harmless_characters),
        RIG_TEST(a_name_cannot_end_its_line_in_a_saved_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
