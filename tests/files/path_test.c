#include "files/path.h"
#include "support/process.h"
#include "support/test.h"

TEST(a_path_is_taken_apart_and_put_together) {
    Arena arena = {0};
    assert_string_equal(path_join(&arena, "a/", "b"), "a/b");
    assert_string_equal(path_join(&arena, ".", "b"), "b");
    assert_string_equal(path_join(&arena, "a", "/b"), "/b");
    assert_string_equal(path_folder(&arena, "/b"), "/");
    assert_string_equal(path_folder(&arena, "b"), ".");
    assert_string_equal(path_name("a/b.c"), "b.c");
    assert_string_equal(path_cleaned(&arena, "./a//b/../../../c/"), "../c");
    assert_string_equal(path_with_slashes(&arena, "a\\b\\c"), "a/b/c");
    arena_free(&arena);
}

TEST(a_folder_is_known_however_it_is_reached) {
    Scratch scratch = scratch_open();
    Arena *arena = &scratch.arena;
    assert_int_equal(scratch_run(&scratch, "mkdir -p a/b ab && ln -s a/b link").status, 0);
    const char *link = scratch_path(&scratch, "link");
    assert_true(path_is_same_folder(arena, link, scratch_path(&scratch, "ab/../a/b/")));
    assert_string_equal(path_between(arena, link, scratch_path(&scratch, "ab")), "../../ab");
    assert_null(path_between(arena, link, scratch_path(&scratch, "missing")));
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_path_is_taken_apart_and_put_together),
        cmocka_unit_test(a_folder_is_known_however_it_is_reached),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
