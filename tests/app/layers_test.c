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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_layer_includes_only_what_the_architecture_allows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
