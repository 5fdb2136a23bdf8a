#include "screens/labs/timing/lane.h"

#include "screens/labs/common/lab_clock.h"

#define MILLISECOND (SECOND / 1000)
#define TOLERANCE 0.01
#define STUTTER 0.5 /* the fastest frame less the slowest, as a share of the set speed */

Lane lane_start(Method method, Conditions conditions) {
    double dt = 1.0 / STEPS_PER_SECOND;
    return (Lane){.method = method,
                  .conditions = conditions,
                  /* Interpolation draws a step late, which is no loss of speed, so it begins a step ahead. */
                  .position = {.x = method == METHOD_DOUBLE ? FAR_ALONG : 0,
                               .stepped = {dt, .x = conditions.speed * dt},
                               .single = FAR_ALONG},
                  .slowest = INFINITY,
                  .fastest = -INFINITY};
}

Code lane_code(const Lane *lane) {
    static const Code code[METHOD_COUNT] = {
        [METHOD_PER_FRAME] = {{&EXCERPT_PER_FRAME}},
        [METHOD_CAPPED] = {{&EXCERPT_PER_FRAME, &EXCERPT_CAP}},
        [METHOD_TIME_BASED] = {{&EXCERPT_DELTA_TIME, &EXCERPT_MOVE}},
        [METHOD_WHOLE_PIXELS] = {{&EXCERPT_WHOLE_PIXELS}},
        [METHOD_TENTHS] = {{&EXCERPT_TENTHS}},
        [METHOD_HUNDREDTHS] = {{&EXCERPT_HUNDREDTHS}},
        [METHOD_16_16] = {{&EXCERPT_16_16}},
        [METHOD_16_BITS] = {{&EXCERPT_16_BITS}},
        [METHOD_FLOAT] = {{&EXCERPT_FLOAT}},
        [METHOD_DOUBLE] = {{&EXCERPT_MOVE}},
        [METHOD_LONGEST_FRAME] = {{&EXCERPT_DELTA_TIME, &EXCERPT_LONGEST_FRAME, &EXCERPT_MOVE}},
        [METHOD_TIMER] = {{&EXCERPT_TIMER, &EXCERPT_DELTA_TIME, &EXCERPT_MOVE}},
        [METHOD_FIXED_STEP] = {{&EXCERPT_FIXED_STEP, &EXCERPT_INTERPOLATE}},
    };
    return code[lane->method];
}

/* For the methods whose code shows dt being measured. */
static double measure_dt(const Lane *lane, Ticks then, Ticks now, Notes *notes) {
    if (lane->method == METHOD_TIMER) {
        Ticks tick = ticks_max(lane->conditions.timer_ms * MILLISECOND, 1);
        then = read_coarse_timer(then, tick, NULL);
        now = read_coarse_timer(now, tick, notes);
    }
    double dt = delta_time(in_seconds(then), in_seconds(now), notes);
    if (lane->method != METHOD_LONGEST_FRAME) return dt;
    return limit_delta_time(dt, lane->conditions.longest_ms / 1000.0, notes);
}

/* One frame. Gives the distance from the start at which the ship is drawn. */
static double move(const Lane *lane, Position *at, Ticks then, Ticks now, Notes *notes) {
    double speed = lane->conditions.speed;
    double dt = in_seconds(now - then);
    switch (lane->method) {
    case METHOD_PER_FRAME:
    case METHOD_CAPPED: return at->x = move_per_frame(at->x, speed, notes);
    case METHOD_TIME_BASED:
    case METHOD_LONGEST_FRAME:
    case METHOD_TIMER: return at->x = move_by_time(at->x, speed, measure_dt(lane, then, now, notes), notes);
    case METHOD_WHOLE_PIXELS: return at->units = move_in_whole_pixels(at->units, speed, dt, notes);
    case METHOD_TENTHS: return move_in_tenths(&at->units, speed, dt, notes);
    case METHOD_HUNDREDTHS: return move_in_hundredths(&at->units, speed, dt, notes);
    case METHOD_16_16: return move_in_16_16(&at->units, speed, dt, notes);
    case METHOD_16_BITS: return move_in_16_bits(&at->units, speed, dt, notes);
    case METHOD_FLOAT: return (at->single = move_as_float(at->single, speed, dt, notes)) - FAR_ALONG;
    case METHOD_DOUBLE: return (at->x = move_by_time(at->x, speed, dt, notes)) - FAR_ALONG;
    case METHOD_FIXED_STEP: break;
    }
    move_in_fixed_steps(&at->stepped, speed, dt, notes);
    return place_between_steps(&at->stepped, notes);
}

/* The machine's work on a frame, and any wait that the method adds. */
static Ticks busy_time(const Lane *lane, Notes *notes) {
    double work = lane->conditions.work_ms / 1000.0;
    return ticks_from_seconds(work + (lane->method == METHOD_CAPPED ? wait_for_cap(work, notes) : 0), SECOND);
}

Ticks lane_frame_length(const Lane *lane) {
    return ticks_max(SECOND / lane->conditions.cap, busy_time(lane, NULL));
}

void lane_run(Lane *lane, Ticks now) {
    for (Ticks frame; (frame = lane->latest_frame + lane_frame_length(lane)) <= now; lane->frames++) {
        lane->position_before = lane->position;
        double distance = move(lane, &lane->position, lane->latest_frame, frame, NULL);
        double speed = (distance - lane->distance) / in_seconds(frame - lane->latest_frame);
        lane->slowest = scalar_min(lane->slowest, speed);
        lane->fastest = scalar_max(lane->fastest, speed);
        lane->distance = distance;
        lane->latest_frame = frame;
    }
}

/* Thousands of frames run for each that is looked at, so that one is run again. */
Notes lane_notes(const Lane *lane) {
    Notes notes = {0};
    Position position = lane->position_before;
    if (lane->frames == 0) return notes;
    move(lane, &position, lane->latest_frame - lane_frame_length(lane), lane->latest_frame, &notes);
    busy_time(lane, &notes);
    return notes;
}

double lane_seconds(const Lane *lane) {
    return in_seconds(lane->latest_frame);
}

double lane_speed(const Lane *lane) {
    return lane->frames > 0 ? lane->distance / lane_seconds(lane) : 0;
}

double lane_error(const Lane *lane) {
    return lane_speed(lane) / lane->conditions.speed - 1;
}

LaneVerdict lane_verdict(const Lane *lane) {
    if (lane->frames == 0) return LANE_WAITING;
    if (lane->slowest < 0) return LANE_WRAPPED;
    if (lane->distance == 0) return LANE_STUCK;
    if (lane->fastest - lane->slowest > STUTTER * lane->conditions.speed) return LANE_STUTTERS;
    double error = lane_error(lane);
    return error > TOLERANCE ? LANE_FAST : error < -TOLERANCE ? LANE_SLOW : LANE_RIGHT;
}
