/* Frames without a window: the same pacer as the real loop's, but each deadline is reached at once. */
#ifndef RUN_VIRTUAL_CLOCK_H
#define RUN_VIRTUAL_CLOCK_H

#include "base/random.h"
#include "run/script.h"

/* A whole number of ticks makes a step, a microsecond, and a frame at each of the number keys' caps. */
#define VIRTUAL_FREQUENCY 7200000000

typedef struct {
    Ticks now, end;
    int cap;
    Pacer pacer;
    double jitter; /* frame times vary by this share, either way */
    Random random;
    Script script;
} VirtualClock;

VirtualClock virtual_clock_start(int cap, double seconds, double jitter, uint64_t seed, Script script);

/* Moves `now` to the end of the next frame, cutting the last one short. False once the time is up. */
bool virtual_clock_next(VirtualClock *clock);

#endif
