/* Turns frames of any length into steps of the game. This is why the game's speed does not depend on its
 * frame rate, and, in MOTION_FRAME, why that of many old games did.
 *
 *     Stepper stepper = stepper_start(ticks_per_second);
 *
 * and then, in every frame:
 *
 *     stepper_add_frame(&stepper, ticks_since_the_last_frame);
 *     TimeStep step;
 *     while (stepper_next(&stepper, &step)) move_everything(step.seconds);
 *     draw(stepper_blend(&stepper)); */
#ifndef TIMING_STEPPER_H
#define TIMING_STEPPER_H

#include "timing/ticks.h"

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    STEPS_PER_SECOND = 120,
    ASSUMED_FPS = 60, /* what MOTION_FRAME takes for granted */
    SLOWEST_FPS = 4,  /* a frame longer than 1/4 s counts as 1/4 s */
};

typedef enum {
    MOTION_FIXED, /* as many steps of 1/120 s as the time allows */
    MOTION_DELTA, /* one step, as long as the frame was */
    MOTION_FRAME, /* one step of 1/60 s, however long the frame was */
} Motion;

typedef struct {
    Motion motion;
    Ticks frequency; /* how many ticks of your counter make a second */
    union {
        Ticks accumulator; /* time not yet stepped, in ticks × 120, so that one fixed step is exactly
                              `frequency` */
        Ticks owed;        /* another name for it, which programs written for version 1.0 use */
    };
    int slowdown;  /* for slow motion, a divisor of 120; 0 means 1 */
    int percent;   /* of full speed, for those who want a slower game; 0 means 100 */
    Ticks dropped; /* in all, by frames that were too long or too much work */
} Stepper;

typedef struct {
    double seconds;
    Ticks lag; /* how long before the end of the frame this step ends, rounded down */
} TimeStep;

/* A Stepper of fixed steps, for a counter that ticks `frequency` times a second: 1000 for milliseconds. */
Stepper stepper_start(Ticks frequency);

/* `elapsed` is in that counter's ticks. With no frequency they mean nothing: it says so, and aborts. */
void stepper_add_frame(Stepper *stepper, Ticks elapsed);

/* The same, for a time in seconds. This needs no frequency, so `Stepper stepper = {0};` is ready for it. */
void stepper_add_seconds(Stepper *stepper, double seconds);

/* Takes one step out of the accumulator. False when there is not enough left for one. */
bool stepper_next(Stepper *stepper, TimeStep *step);

/* Gives up the whole steps that are still in the accumulator, and counts them as dropped. False if there were
 * none. */
bool stepper_drop_steps(Stepper *stepper);

/* How far the picture should be from the previous state (0) to the latest (1). */
double stepper_blend(const Stepper *stepper);

const char *motion_name(Motion motion);

#ifdef __cplusplus
}
#endif

#endif
