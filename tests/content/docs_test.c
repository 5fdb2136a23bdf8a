/* Holds the modding pages to the reader. */
#include "content/text/schema.h"
#include "support/game.h"
#include "support/process.h"

/* The rows of the first table that has this key, from under this heading. */
static const char *find_row(Scratch *scratch, const char *reference, const char *heading, const char *key) {
    const char *start = strstr(reference, heading);
    const char *end = start ? strstr(start + 1, "\n#") : NULL;
    const char *wanted = arena_format(&scratch->arena, "`%s`", key);
    for (const char *row = start; end && (row = strstr(row + 1, "\n| `")) && row < end;) {
        const char *cell = arena_text(&scratch->arena, row, strcspn(row + 2, "|") + 2);
        if (strstr(cell, wanted))
            return arena_text(&scratch->arena, row + strlen(cell), strcspn(row + strlen(cell) + 1, "|") + 1);
    }
    return NULL;
}

static void expect_documented(Scratch *scratch, const char *reference, const char *section, Keys keys) {
    const char *headings[] = {arena_format(&scratch->arena, "# [%s]\n", section),
                              "# Definitions",
                              "# Looks",
                              "# Movement",
                              "# Signals",
                              "# Placing"};
    for (int table = 0; table < KEY_TABLES; table++) {
        for (const Key *key = keys.tables[table]; key && key->name; key++) {
            const char *documented = NULL;
            for (int i = 0; i < COUNT_OF(headings) && !documented; i++)
                documented = find_row(scratch, reference, headings[i], key->name);
            if (!documented)
                fail_msg("[%s] %s is not in the reference", section, key->name);
            else if (strchr(documented, '`') && key->preset)
                assert_contains(documented, arena_format(&scratch->arena, "`%s`", key->preset));
        }
    }
}

TEST(the_reference_has_every_key_with_its_true_default) {
    Scratch scratch = scratch_open();
    const char *reference = scratch_read(&scratch, PROJECT_FOLDER "/docs/reference.md");
    expect_documented(&scratch, reference, "mod", schema_of_mod());
    expect_documented(&scratch, reference, "level", schema_of_level());
    expect_documented(&scratch, reference, "piece", schema_of_piece());
    expect_documented(&scratch, reference, "pong", schema_of_pong());
    for (int role = 0; role < ROLE_COUNT; role++)
        expect_documented(&scratch, reference, role_name(role), schema_of_role(role));
    scratch_close(&scratch);
}

/* Each example's first line names the file that the reader is told to add it to. */
static int follow_examples(Scratch *scratch, const char *page) {
    int count = 0;
    for (const char *at = scratch_read(scratch, page); (at = strstr(at, "```ini\n")); count++) {
        at += strlen("```ini\n");
        assert_memory_equal(at, "; ", 2);
        const char *name = arena_format(&scratch->arena, "mine/%.*s", (int)strcspn(at + 2, "\n"), at + 2);
        const char *before = scratch_read(scratch, scratch_path(scratch, name));
        scratch_write(scratch, name,
                      arena_format(&scratch->arena, "%s\n%.*s", before, (int)(strstr(at, "```") - at), at));
        Result result = scratch_run(
            scratch, "$GAME check %s && $GAME sim mine/first.level --autopilot --seconds 12", name);
        assert_string_equal(result.err, "");
        assert_int_equal(result.status, 0);
    }
    return count;
}

TEST(every_example_loads_when_added_in_turn_to_a_new_mod) {
    Scratch scratch = scratch_open();
    assert_int_equal(scratch_run(&scratch, "$GAME new mine").status, 0);
    int count = follow_examples(&scratch, PROJECT_FOLDER "/docs/modding.md");
    count += follow_examples(&scratch, PROJECT_FOLDER "/docs/reference.md");
    assert_true(count >= 10);
    assert_string_equal(scratch_run(&scratch, "$GAME check mine").err, "");
    assert_contains(scratch_run(&scratch, "$GAME sim mine/court.level --autopilot").out,
                    "\"level\":\"Brickyard\"");
    scratch_close(&scratch);
}

TEST(the_example_of_an_endless_mod_loads_and_is_played) {
    Scratch scratch = scratch_open();
    for (const char *at = scratch_read(&scratch, PROJECT_FOLDER "/docs/endless.md");
         (at = strstr(at, "```ini\n; "));) {
        at += strlen("```ini\n; ");
        scratch_write(&scratch, arena_format(&scratch.arena, "mine/%.*s", (int)strcspn(at, "\n"), at),
                      arena_format(&scratch.arena, "; %.*s", (int)(strstr(at, "```") - at), at));
    }
    Result result = scratch_run(
        &scratch, "$GAME check mine && $GAME generate mine/pieces/minefield.level -o mine/try.level && "
                  "$GAME sim mine --upgrades long-rally --seconds 1");
    assert_string_equal(result.err, "");
    assert_contains(result.out, "\"upgrades\":[\"long-rally\"]");
    assert_contains(scratch_read(&scratch, scratch_path(&scratch, "mine/try.level")),
                    "pieces/minefield.level");
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_example_of_an_endless_mod_loads_and_is_played),
        cmocka_unit_test(the_reference_has_every_key_with_its_true_default),
        cmocka_unit_test(every_example_loads_when_added_in_turn_to_a_new_mod),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
