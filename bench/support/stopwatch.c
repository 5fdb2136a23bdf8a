#include "support/stopwatch.h"

#include <time.h>

static double thread_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

Stopwatch stopwatch_start(void) {
    return (Stopwatch){thread_seconds()};
}

double stopwatch_seconds(Stopwatch stopwatch) {
    return thread_seconds() - stopwatch.started_seconds;
}
