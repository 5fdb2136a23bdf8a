/* An assertion that holds in every kind of build. */
#ifndef FUZZ_REQUIRE_H
#define FUZZ_REQUIRE_H

#include <stdio.h>
#include <stdlib.h>

#define REQUIRE(condition) ((condition) ? (void)0 : require_fail(#condition, __FILE__, __LINE__))

static inline _Noreturn void require_fail(const char *condition, const char *file, int line) {
    fprintf(stderr, "%s:%d: error: this does not hold: %s\n", file, line, condition);
    abort();
}

#endif
