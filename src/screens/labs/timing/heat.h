/* Lanes that start together and race at one set speed. When a true ship would have finished, the result
 * stands for a moment and they start again. */
#ifndef SCREENS_LABS_TIMING_HEAT_H
#define SCREENS_LABS_TIMING_HEAT_H

#include "screens/labs/lab_clock.h"
#include "screens/labs/timing/lane.h"

enum { COURSE_LENGTH = 400 /* pixels */ };

typedef struct {
    LabClock clock;
    Lane lanes[METHOD_COUNT];
    int lane_count;
} Heat;

/* Every lane goes back to the start, with the method and conditions that it has. */
void heat_restart(Heat *heat);
void heat_frame(Heat *heat, double real_time);

/* Where a ship at exactly the set speed would be. */
double heat_true_distance(const Heat *heat);

#endif
