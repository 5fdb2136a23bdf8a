/* A machine on which a step takes longer to work out than the time that it stands for. Each frame then owes
 * more steps than the last, unless a frame may only count for so much. */
#ifndef SCREENS_LABS_TOUR_SPIRAL_H
#define SCREENS_LABS_TOUR_SPIRAL_H

#include "screens/labs/common/excerpt.h"

typedef struct {
    double accumulator;
    double frame_time; /* how long the frame that is being worked on takes */
} SlowMachine;

SlowMachine slow_machine_start(void);

/* Begins the next frame. */
void slow_machine_frame(SlowMachine *machine, bool has_limit, Notes *notes);

#endif
