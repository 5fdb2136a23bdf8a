/* One jump under gravity, at any frame rate: with a step as long as each frame, or with a fixed step. */
#ifndef SCREENS_LABS_TOUR_JUMP_H
#define SCREENS_LABS_TOUR_JUMP_H

#include "screens/labs/common/excerpt.h"

#include "timing/ticks.h"

typedef struct {
    double height, speed; /* upwards */
    double highest;
    Ticks accumulator;
} Jumper;

/* By the laws of motion it would rise 100 pixels, and land after one second. */
Jumper jumper_start(void);

/* Gives false, and does nothing, once it has landed. */
bool jumper_frame(Jumper *jumper, Ticks frame_time, bool has_fixed_step, Notes *notes);

#endif
