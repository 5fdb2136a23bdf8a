#include "collision/question.h"

#include "support/test.h"

#include <stdio.h>

static bool answers_agree(const char *answer, const char *expected, Vec2 motion) {
    Hit ours, theirs;
    if (sscanf(expected, "hit %lf %lf %lf", &theirs.time, &theirs.normal.x, &theirs.normal.y) != 3) {
        return strcmp(answer, expected) == 0;
    }
    return sscanf(answer, "hit %lf %lf %lf", &ours.time, &ours.normal.x, &ours.normal.y) == 3 &&
           fabs(ours.time - theirs.time) <= scalar_max(0.001 / vec2_length(motion), 1e-9) &&
           vec2_length(vec2_sub(ours.normal, theirs.normal)) <= 0.001;
}

/* Each line is `QUESTION => ANSWER`. Returns how many there were. */
static int check_table(const char *path) {
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    int count = 0, wrong = 0;
    for (char line[400]; fgets(line, sizeof line, file);) {
        line[strcspn(line, "\r\n")] = '\0';
        const char *arrow = strstr(line, " => ");
        if (!arrow) continue;
        Vec2 motion = {0, 0};
        sscanf(strrchr(line, ';'), "; %lf %lf", &motion.x, &motion.y);
        char answer[QUESTION_ANSWER_SIZE] = "an error";
        question_answer(line, (size_t)(arrow - line), answer, &(ShapeError){0});
        count++;
        if (answers_agree(answer, arrow + strlen(" => "), motion)) continue;
        print_error("%s\n  but got %s\n", line, answer);
        wrong++;
    }
    fclose(file);
    assert_int_equal(wrong, 0);
    return count;
}

TEST(every_case_in_the_table_is_answered_rightly) {
    assert_int_equal(check_table(PROJECT_FOLDER "/tests/collision/cases.txt"), 1056);
}

TEST(so_are_zero_sizes_touches_grazes_and_far_places) {
    assert_true(check_table(PROJECT_FOLDER "/tests/collision/edge_cases.txt") > 50);
}

static void assert_answer(const char *line, const char *expected) {
    char answer[QUESTION_ANSWER_SIZE];
    ShapeError error = {0};
    if (!question_answer(line, strlen(line), answer, &error)) fail_msg("%s: %s", line, error.cause);
    assert_string_equal(answer, expected);
}

TEST(a_hit_has_nine_decimals_and_no_negative_zero) {
    assert_answer("point 0 0 ; circle 10 0 2 ; 24 0", "hit 0.333333333 -1.000000000 0.000000000");
    assert_answer("point 0 0 ; circle 10 1e-11 2 ; 8.5 0", "hit 0.941176471 -1.000000000 0.000000000");
    assert_answer("point 0 0 ; box -1 -1 0 1 ; -1 0", "hit 0.000000000 1.000000000 0.000000000");
}

TEST(case_spacing_and_line_ends_do_not_matter) {
    assert_answer("\tCIRCLE 0\t0  5;Point 3 4\r", "hit");
    assert_answer("point 9 9+point +3 4e+0 +box 7 7 8 8 ; circle 0 0 5", "hit");
}

TEST(an_error_names_its_cause_and_place) {
    static const struct {
        const char *line;
        size_t offset;
        const char *cause;
    } FAULTS[] = {
        {"", 0, "expected a shape (point, box, circle or ellipse), but the text ends"},
        {"triangle 1 2 ; point 0 0", 0, "but found 'triangle'"},
        {"circle 0 0 -1 ; point 0 0", 11, "a radius that is not negative in 'circle X Y R', but found '-1'"},
        {"ellipse 0 0 1 -2 ; point 0 0", 14, "not negative"},
        {"circle 0 0 1e-200 ; point 0 0", 11, "a radius of 0, or"},
        {"point nan 0 ; point 0 0", 6, "a finite number"},
        {"point 0 0 ; point 0 0 ; inf 0", 24, "a finite number in '; DX DY'"},
        {"point 1e999 0 ; point 0 0", 6, "a finite number"},
        {"point 1e300 0 ; point 0 0", 6, "a number from -1e12 to 1e12"},
        {"box 0 0 1 ; point 0 0", 10, "in 'box X1 Y1 X2 Y2', but found ';'"},
        {"point 0 0", 9, "';' and a second shape"},
        {"point 0 0 + ; point 0 0", 12, "a shape"},
        {"point 0 0 ; point 0 0 7", 22, "but found '7'"},
        {"point 0 0 ; point 0 0 ; 1 1 ; 2", 28, "nothing more"},
        {"\033[2Jaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", 0, "'?[2Jaaaaaaaaaaaaaaaaaaaa...'"},
    };
    for (int i = 0; i < COUNT_OF(FAULTS); i++) {
        char answer[QUESTION_ANSWER_SIZE];
        ShapeError error;
        assert_false(question_answer(FAULTS[i].line, strlen(FAULTS[i].line), answer, &error));
        assert_contains(error.cause, FAULTS[i].cause);
        assert_int_equal(error.offset, FAULTS[i].offset);
    }
}

/* The answer, or else the error and its place. */
static void describe(const char *line, size_t length, char outcome[256]) {
    ShapeError error;
    if (!question_answer(line, length, outcome, &error))
        snprintf(outcome, 256, "%zu: %.200s", error.offset, error.cause);
}

/* What follows the cut would change the outcome if it were read; and where nothing follows, ASan is watching.
 */
TEST(nothing_past_the_given_length_is_read) {
    const char *whole = "ellipse 1 2 3 4e+0 + box 0 0 1 1 ; circle 9 9 1 ; 1 1";
    static const char *const sequels[] = {"", "99", "x", " ; 50 50", " + circle 0 0 90"};
    for (size_t length = 1; length <= strlen(whole); length++) {
        char *cut = memcpy(malloc(length), whole, length);
        char expected[256];
        describe(cut, length, expected);
        free(cut);
        for (size_t i = 0; i < sizeof sequels / sizeof *sequels; i++) {
            char line[128];
            char outcome[256];
            snprintf(line, sizeof line, "%.*s%s", (int)length, whole, sequels[i]);
            describe(line, length, outcome);
            assert_string_equal(outcome, expected);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_case_in_the_table_is_answered_rightly),
        cmocka_unit_test(so_are_zero_sizes_touches_grazes_and_far_places),
        cmocka_unit_test(a_hit_has_nine_decimals_and_no_negative_zero),
        cmocka_unit_test(case_spacing_and_line_ends_do_not_matter),
        cmocka_unit_test(an_error_names_its_cause_and_place),
        cmocka_unit_test(nothing_past_the_given_length_is_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
