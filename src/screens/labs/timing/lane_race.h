/* Lanes that start together and race at one set speed. When a true ship would have finished, the result
 * stands for a moment and they start again. */
#ifndef SCREENS_LABS_TIMING_LANE_RACE_H
#define SCREENS_LABS_TIMING_LANE_RACE_H

#include "screens/labs/common/lab_clock.h"
#include "screens/labs/timing/lane.h"

enum { COURSE_LENGTH = 400 /* pixels */ };

typedef struct {
    LabClock clock;
    Lane lanes[METHOD_COUNT];
    int lane_count;
} LaneRace;

/* Every lane goes back to the start, with the method and conditions that it has. */
void lane_race_restart(LaneRace *race);
void lane_race_frame(LaneRace *race, double real_time);

/* Where a ship at exactly the set speed would be. */
double lane_race_true_distance(const LaneRace *race);

#endif
