/* Time as a count of some clock's ticks. It is kept in whole numbers, because 1/120 s has no exact double and
 * a rounded period drifts. Nothing in this layer reads a clock: each part is handed the time. */
#ifndef TIMING_TICKS_H
#define TIMING_TICKS_H

#include <math.h>
#include <stdint.h>

typedef int64_t Ticks;

#define TICKS_NEVER INT64_MAX

static inline Ticks ticks_from_seconds(double seconds, Ticks frequency) {
    return (Ticks)floor(seconds * (double)frequency + 0.5);
}

static inline double ticks_to_seconds(Ticks ticks, Ticks frequency) {
    return (double)ticks / (double)frequency;
}

static inline Ticks ticks_min(Ticks a, Ticks b) {
    return a < b ? a : b;
}

static inline Ticks ticks_max(Ticks a, Ticks b) {
    return a > b ? a : b;
}

#endif
