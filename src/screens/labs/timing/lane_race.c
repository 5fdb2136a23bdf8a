#include "screens/labs/timing/lane_race.h"

static Ticks finish_of(const LaneRace *race) {
    return COURSE_LENGTH * SECOND / race->lanes[0].conditions.speed;
}

Ticks lane_race_length(const LaneRace *race) {
    return finish_of(race) + 2 * SECOND;
}

void lane_race_go_to(LaneRace *race, Ticks now) {
    race->now = ticks_min(now, finish_of(race));
    for (Lane *lane = race->lanes; lane < race->lanes + race->lane_count; lane++) {
        if (lane->latest_frame > race->now) *lane = lane_start(lane->method, lane->conditions);
        lane_run(lane, race->now);
    }
}

double lane_race_true_distance(const LaneRace *race) {
    return in_seconds(race->now) * race->lanes[0].conditions.speed;
}
