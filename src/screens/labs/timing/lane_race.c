#include "screens/labs/timing/lane_race.h"

#define REST (2 * VIRTUAL_FREQUENCY)

static Ticks finish_of(const LaneRace *race) {
    return COURSE_LENGTH * VIRTUAL_FREQUENCY / race->lanes[0].conditions.speed;
}

void lane_race_restart(LaneRace *race) {
    lab_clock_restart(&race->clock);
    for (Lane *lane = race->lanes; lane < race->lanes + race->lane_count; lane++)
        *lane = lane_start(lane->method, lane->conditions);
}

void lane_race_frame(LaneRace *race, double real_time) {
    lab_clock_follow(&race->clock, real_time);
    if (race->clock.now > finish_of(race) + REST) lane_race_restart(race);
    for (int i = 0; i < race->lane_count; i++)
        lane_run(&race->lanes[i], ticks_min(race->clock.now, finish_of(race)));
}

double lane_race_true_distance(const LaneRace *race) {
    return scalar_min(lab_clock_seconds(&race->clock) * race->lanes[0].conditions.speed, COURSE_LENGTH);
}
