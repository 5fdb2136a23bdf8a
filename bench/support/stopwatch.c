#include "support/stopwatch.h"

double clock_seconds(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

Stopwatch stopwatch_start(void) {
    return (Stopwatch){clock_seconds(CLOCK_THREAD_CPUTIME_ID)};
}

double stopwatch_seconds(Stopwatch stopwatch) {
    return clock_seconds(CLOCK_THREAD_CPUTIME_ID) - stopwatch.started_seconds;
}
