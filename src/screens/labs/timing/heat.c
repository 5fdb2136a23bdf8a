#include "screens/labs/timing/heat.h"

#define REST (2 * VIRTUAL_FREQUENCY)

static Ticks finish_of(const Heat *heat) {
    return COURSE_LENGTH * VIRTUAL_FREQUENCY / heat->lanes[0].conditions.speed;
}

void heat_restart(Heat *heat) {
    lab_clock_restart(&heat->clock);
    for (Lane *lane = heat->lanes; lane < heat->lanes + heat->lane_count; lane++)
        *lane = lane_start(lane->method, lane->conditions);
}

void heat_frame(Heat *heat, double real_time) {
    lab_clock_follow(&heat->clock, real_time);
    if (heat->clock.now > finish_of(heat) + REST) heat_restart(heat);
    for (int i = 0; i < heat->lane_count; i++)
        lane_run(&heat->lanes[i], ticks_min(heat->clock.now, finish_of(heat)));
}

double heat_true_distance(const Heat *heat) {
    return scalar_min(lab_clock_seconds(&heat->clock) * heat->lanes[0].conditions.speed, COURSE_LENGTH);
}
