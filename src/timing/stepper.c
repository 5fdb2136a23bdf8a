#include "timing/stepper.h"

/* What one tick of the clock adds to the accumulator. */
static int rate(const Stepper *stepper) {
    int steps = stepper->percent > 0 ? STEPS_PER_SECOND * stepper->percent / 100 : STEPS_PER_SECOND;
    return stepper->slowdown > 1 ? steps / stepper->slowdown : steps;
}

void stepper_add_frame(Stepper *stepper, Ticks elapsed) {
    /* Without a limit, a slow frame would call for more steps, which would make the next frame slower still.
     */
    Ticks counted = ticks_min(elapsed, stepper->frequency / SLOWEST_FPS);
    stepper->dropped += elapsed - counted;
    stepper->accumulator += counted * rate(stepper);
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
    Ticks whole = stepper->accumulator - stepper->accumulator % stepper->frequency;
    stepper->accumulator -= whole;
    stepper->dropped += whole / rate(stepper);
    return whole > 0;
}

double stepper_blend(const Stepper *stepper) {
    return stepper->motion == MOTION_FIXED ? ticks_to_seconds(stepper->accumulator, stepper->frequency) : 1;
}

const char *motion_name(Motion motion) {
    static const char *const names[] = {
        [MOTION_FIXED] = "fixed", [MOTION_DELTA] = "delta", [MOTION_FRAME] = "frame"};
    return names[motion];
}
