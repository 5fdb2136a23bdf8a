/* cmocka, with what it needs before it and the few assertions that it lacks. */
#ifndef SUPPORT_TEST_H
#define SUPPORT_TEST_H

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

/* What a test program exits with when this machine lacks what it needs. */
enum { EXIT_SKIPPED = 77 };

#define TEST(name) static void name(void **state __attribute__((unused)))

/* cmocka's own assert_float_equal rounds to float. */
#define assert_near(actual, expected, tolerance)                                                             \
    check_near((actual), (expected), (tolerance), #actual, __FILE__, __LINE__)

/* cmocka 1 has this for whole numbers, but under a name that cmocka 2 warns of. */
#define assert_between(actual, low, high)                                                                    \
    check_between((intmax_t)(actual), (intmax_t)(low), (intmax_t)(high), #actual, __FILE__, __LINE__)

#define assert_contains(text, part) check_contains((text), (part), __FILE__, __LINE__)

static inline void check_near(double actual, double expected, double tolerance, const char *what,
                              const char *file, int line) {
    if (fabs(actual - expected) <= tolerance) return;
    print_error("%s is %.12g, not %.12g within %g\n", what, actual, expected, tolerance);
    _fail(file, line);
}

static inline void check_between(intmax_t actual, intmax_t low, intmax_t high, const char *what,
                                 const char *file, int line) {
    if (actual >= low && actual <= high) return;
    print_error("%s is %jd, not from %jd to %jd\n", what, actual, low, high);
    _fail(file, line);
}

static inline void check_contains(const char *text, const char *part, const char *file, int line) {
    if (strstr(text, part)) return;
    print_error("\"%s\" is not in:\n%s\n", part, text);
    _fail(file, line);
}

#endif
