/* cmake/Excerpts.cmake, which cuts the labs' code out of their source. */
#include "support/process.h"
#include "support/test.h"

static Result cut(Scratch *scratch, const char *source) {
    scratch_write(scratch, "labs/sample.c", source);
    return scratch_run(scratch,
                       "cmake -DFOLDER=labs -DOUTPUT=cut.c -P '%s/cmake/Excerpts.cmake' && cat cut.c",
                       PROJECT_FOLDER);
}

TEST(it_keeps_every_character_and_the_number_of_each_line_and_leaves_out_notes) {
    Scratch scratch = scratch_open();
    Result result = cut(&scratch, "hidden();\r\n"
                                  "    /* Excerpt SAMPLE */\r\n"
                                  "    for (;;) a[b[0]] = ']';\r\n"
                                  "    NOTE(notes, \"%d\",\r\n"
                                  "         a[0]);\r\n"
                                  "        puts(\"${x} @y@ \\n\");\r\n"
                                  "    /* End of excerpt */\r\n"
                                  "hidden();\r\n");
    assert_contains(
        result.out,
        "{\n    {\"for (;;) a[b[0]] = ']';\", 3},\n    {\"    puts(\\\"${x} @y@ \\\\n\\\");\", 6},\n};");
    assert_contains(result.out, "EXCERPT_SAMPLE = {LINES_OF_SAMPLE, 2, 7};");
    assert_null(strstr(result.out, "hidden"));
    scratch_close(&scratch);
}

TEST(an_excerpt_with_no_end_fails_the_build_by_name) {
    Scratch scratch = scratch_open();
    Result result = cut(&scratch, "/* Excerpt ENDLESS */\nx++;\n");
    assert_int_not_equal(result.status, 0);
    assert_contains(result.err, "sample.c");
    assert_contains(result.err, "ENDLESS");
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_keeps_every_character_and_the_number_of_each_line_and_leaves_out_notes),
        cmocka_unit_test(an_excerpt_with_no_end_fails_the_build_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
