#include "timing/stepper.h"

#include <stdio.h>
#include <stdlib.h>

/* For a Stepper that is given seconds. A frame at any of the usual rates is a whole number of these ticks. */
enum { OWN_FREQUENCY = 720720000 };

static void require_frequency(const Stepper *stepper) {
    if (stepper->frequency > 0) return;
    fputs("error: this Stepper has no frequency: make it with stepper_start(ticks_per_second)\n", stderr);
    abort();
}

/* What one tick of the clock adds to the accumulator. */
static int rate(const Stepper *stepper) {
    int steps = stepper->percent > 0 ? STEPS_PER_SECOND * stepper->percent / 100 : STEPS_PER_SECOND;
    return stepper->slowdown > 1 ? steps / stepper->slowdown : steps;
}

Stepper stepper_start(Ticks frequency) {
    return (Stepper){.motion = MOTION_FIXED, .frequency = frequency};
}

void stepper_add_frame(Stepper *stepper, Ticks elapsed) {
    require_frequency(stepper);
    /* Without a limit, a slow frame would call for more steps, which would make the next frame slower still.
     */
    Ticks counted = ticks_min(elapsed, stepper->frequency / SLOWEST_FPS);
    stepper->dropped += elapsed - counted;
    stepper->accumulator += counted * rate(stepper);
}

void stepper_add_seconds(Stepper *stepper, double seconds) {
    const double a_day = 24 * 60 * 60; /* which keeps the ticks far from overflowing */
    if (stepper->frequency == 0) stepper->frequency = OWN_FREQUENCY;
    if (seconds > 0) stepper_add_frame(stepper, ticks_from_seconds(fmin(seconds, a_day), stepper->frequency));
}

bool stepper_next(Stepper *stepper, TimeStep *step) {
    if (stepper->accumulator <= 0) return false;
    switch (stepper->motion) {
    case MOTION_FIXED:
        if (stepper->accumulator < stepper->frequency) return false;
        step->seconds = 1.0 / STEPS_PER_SECOND;
        stepper->accumulator -= stepper->frequency;
        break;
    case MOTION_DELTA:
        step->seconds = ticks_to_seconds(stepper->accumulator, stepper->frequency * STEPS_PER_SECOND);
        stepper->accumulator = 0;
        break;
    case MOTION_FRAME:
        step->seconds = (double)rate(stepper) / STEPS_PER_SECOND / ASSUMED_FPS;
        stepper->accumulator = 0;
        break;
    }
    step->lag = stepper->accumulator / rate(stepper);
    return true;
}

bool stepper_drop_steps(Stepper *stepper) {
    if (stepper->accumulator == 0) return false;
    Ticks whole = stepper->accumulator - stepper->accumulator % stepper->frequency;
    stepper->accumulator -= whole;
    stepper->dropped += whole / rate(stepper);
    return whole > 0;
}

double stepper_blend(const Stepper *stepper) {
    if (stepper->motion != MOTION_FIXED) return 1;
    return stepper->frequency > 0 ? ticks_to_seconds(stepper->accumulator, stepper->frequency) : 0;
}

const char *motion_name(Motion motion) {
    static const char *const names[] = {
        [MOTION_FIXED] = "fixed", [MOTION_DELTA] = "delta", [MOTION_FRAME] = "frame"};
    return names[motion];
}
