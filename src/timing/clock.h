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
    void *context = now;
    Clock clock = {clock_read_variable, context, frequency};
    return clock;
}

/* When some work is to stop, finished or not. */
typedef struct {
    Clock clock;
    Ticks at;
} Deadline;

#ifdef __cplusplus
#define NO_DEADLINE (Deadline{{}, TICKS_NEVER})
#else
#define NO_DEADLINE ((Deadline){.at = TICKS_NEVER})
#endif

static inline bool deadline_has_passed(Deadline deadline) {
    return deadline.at != TICKS_NEVER && clock_now(deadline.clock) >= deadline.at;
}

#endif
