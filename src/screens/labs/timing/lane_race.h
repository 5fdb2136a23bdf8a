/* Lanes that start together and race at one set speed. When a true ship would have finished, the result
 * stands for a moment. */
#ifndef SCREENS_LABS_TIMING_LANE_RACE_H
#define SCREENS_LABS_TIMING_LANE_RACE_H

#include "screens/labs/common/lab_clock.h"
#include "screens/labs/timing/lane.h"

enum { COURSE_LENGTH = 400 /* pixels */ };

typedef struct {
    Lane lanes[METHOD_COUNT];
    int lane_count;
    Ticks now;
} LaneRace;

/* The race and the rest after it. */
Ticks lane_race_length(const LaneRace *race);

/* Runs the lanes up to `now`: from the start, if they are already past it. */
void lane_race_go_to(LaneRace *race, Ticks now);

/* Where a ship at exactly the set speed would be. */
double lane_race_true_distance(const LaneRace *race);

#endif
