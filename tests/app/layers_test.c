/* Holds the includes to the table in docs/architecture.md. */
#include "base/scalar.h"
#include "support/process.h"
#include "support/test.h"

TEST(each_layer_includes_only_what_the_architecture_allows) {
    Scratch scratch = scratch_open();
    Arena *arena = &scratch.arena;
    const char *page = scratch_read(&scratch, PROJECT_FOLDER "/docs/architecture.md");
    Result includes = scratch_run(&scratch,
                                  "cd '%s/src' && grep -rE '^#include (\"|<SDL)' -- */ | "
                                  "sed -E 's,/[^:]*:#include .(SDL|[a-z]+).*, \\1,' | sort -u",
                                  PROJECT_FOLDER);
    int checked = 0;
    char layer[32];
    char included[32];
    int length;
    for (const char *at = includes.out; sscanf(at, "%31s %31s%n", layer, included, &length) == 2;
         at += length) {
        const char *row = strstr(page, arena_format(arena, "\n| `%s` |", layer));
        assert_non_null(row);
        char *allowed = arena_text(arena, row + 1, strcspn(row + 1, "\n") - 1);
        if (strcmp(included, layer) == 0 || strcmp(included, "base") == 0) continue;
        if (!strstr(strrchr(allowed, '|'), included)) fail_msg("%s includes %s", layer, included);
        checked++;
    }
    assert_true(checked > 20);
    scratch_close(&scratch);
}

/* `pairs` is a command that prints "user used" lines. tsort puts them in order, and names any loop. */
static Result sorted(Scratch *scratch, const char *folder, const char *pairs) {
    return scratch_run(scratch, "cd '%s/src/%s' && { %s; } | tsort", PROJECT_FOLDER, folder, pairs);
}

static void expect_no_cycle(const char *folder, const char *pairs, const char *back_edge) {
    Scratch scratch = scratch_open();
    Result result = sorted(&scratch, folder, pairs);
    assert_string_equal(result.err, "");
    assert_int_equal(result.status, 0);
    /* One include the wrong way would be seen. */
    result = sorted(&scratch, folder, arena_format(&scratch.arena, "%s; echo %s", pairs, back_edge));
    assert_string_not_equal(result.err, "");
    scratch_close(&scratch);
}

TEST(no_module_of_the_game_is_in_a_cycle) {
    expect_no_cycle(
        "game", "grep -r '^#include \"game/' -- * | sed -E 's,[.][ch]:#include \"game/(.*)[.]h\".*, \\1,'",
        "world world_step");
}

/* The files at the top count as one more folder, and so does each folder inside another. */
TEST(no_folder_of_the_screens_is_in_a_cycle) {
    expect_no_cycle("screens",
                    "grep -r '^#include \"screens/' -- * | "
                    "sed -E 's,^([a-z/]+/)?[^:]*:#include \"screens/([a-z/]+/)?.*,screens/\\1 screens/\\2,'",
                    "screens/stage/ screens/shell/");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_layer_includes_only_what_the_architecture_allows),
        cmocka_unit_test(no_module_of_the_game_is_in_a_cycle),
        cmocka_unit_test(no_folder_of_the_screens_is_in_a_cycle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
