/* Virtual time that keeps up with real time. A lab runs frames of any rate on it, between the real ones. */
#ifndef SCREENS_LABS_COMMON_LAB_CLOCK_H
#define SCREENS_LABS_COMMON_LAB_CLOCK_H

#include "base/scalar.h"
#include "run/virtual_clock.h"
#include "timing/stepper.h"

typedef struct {
    double real_time; /* at the latest real frame */
    Ticks now;        /* at VIRTUAL_FREQUENCY */
} LabClock;

/* It starts a few milliseconds in. Level with the real frames, virtual ones of the same rate would fall now
 * just before them and now just after, and smooth motion would judder. */
static inline void lab_clock_restart(LabClock *clock) {
    clock->now = VIRTUAL_FREQUENCY / 300;
}

/* As in the game, a very long real frame is not all caught up. */
static inline void lab_clock_follow(LabClock *clock, double real_time) {
    double elapsed = scalar_clamp(real_time - clock->real_time, 0, 1.0 / SLOWEST_FPS);
    clock->now += ticks_from_seconds(elapsed, VIRTUAL_FREQUENCY);
    clock->real_time = real_time;
}

static inline double lab_clock_seconds(const LabClock *clock) {
    return ticks_to_seconds(clock->now, VIRTUAL_FREQUENCY);
}

#endif
