#include "collision/question.h"
#include "fuzz/readers.h"
#include "fuzz/require.h"

#include <string.h>

/* A hit is within the move, and its normal is a unit vector. */
bool attempt_shapes(Bytes input) {
    char answer[QUESTION_ANSWER_SIZE];
    ShapeError error;
    if (!question_answer((const char *)input.data, input.size, answer, &error)) {
        REQUIRE(error.offset <= input.size && *error.cause);
        return false;
    }
    if (strcmp(answer, "hit") == 0 || strcmp(answer, "miss") == 0) return true;
    char *next = answer + strlen("hit");
    double time = strtod(next, &next);
    double x = strtod(next, &next);
    double y = strtod(next, &next);
    REQUIRE(*next == '\0' && time >= 0 && time <= 1);
    REQUIRE(fabs(x * x + y * y - 1) < 1e-6);
    return true;
}
