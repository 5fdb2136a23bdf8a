/* A clock as a value, so that the code which reads one can be given the real counter or a made-up one. */
#ifndef TIMING_CLOCK_H
#define TIMING_CLOCK_H

#include "timing/ticks.h"

#include <stdbool.h>

typedef struct {
    Ticks (*read)(void *context);
    void *context;
    Ticks frequency;
} Clock;

static inline Ticks clock_now(Clock clock) {
    return clock.read(clock.context);
}

static inline Ticks clock_read_variable(void *now) {
    return *(const Ticks *)now;
}

/* It stands still until its owner changes `*now`, so on it no work takes any time. */
static inline Clock clock_of_variable(Ticks *now, Ticks frequency) {
    return (Clock){clock_read_variable, now, frequency};
}

/* When some work is to stop, finished or not. */
typedef struct {
    Clock clock;
    Ticks at;
} Deadline;

#define NO_DEADLINE ((Deadline){.at = TICKS_NEVER})

static inline bool deadline_has_passed(Deadline deadline) {
    return deadline.at != TICKS_NEVER && clock_now(deadline.clock) >= deadline.at;
}

#endif
