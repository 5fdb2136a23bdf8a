#include "screens/labs/timing/lane.h"

#include "base/scalar.h"
#include "run/virtual_clock.h"

#define MILLISECOND (VIRTUAL_FREQUENCY / 1000)
#define TOLERANCE 0.01
#define STUTTER 0.5 /* the fastest frame less the slowest, as a share of the set speed */

Lane lane_start(Method method, Conditions conditions) {
    bool counts_frames = method == METHOD_PER_FRAME || method == METHOD_CAPPED;
    Motion motion = counts_frames ? MOTION_FRAME : method == METHOD_FIXED_STEP ? MOTION_FIXED : MOTION_DELTA;
    int cap = method == METHOD_CAPPED ? int_min(conditions.cap, ASSUMED_FPS) : conditions.cap;
    return (Lane){.method = method,
                  .conditions = conditions,
                  .pacer = pacer_start(VIRTUAL_FREQUENCY, cap, 0),
                  .stepper = {.motion = motion, .frequency = VIRTUAL_FREQUENCY},
                  .position = method == METHOD_DOUBLE ? FAR_ALONG : 0,
                  .previous = -(double)conditions.speed / STEPS_PER_SECOND,
                  .single = FAR_ALONG,
                  .slowest = INFINITY,
                  .fastest = -INFINITY};
}

/* As the game moves. Gives the position to draw. */
static double move_in_steps(Lane *lane, Ticks elapsed) {
    stepper_add_frame(&lane->stepper, elapsed);
    for (TimeStep step; stepper_next(&lane->stepper, &step);) {
        lane->previous = lane->position;
        lane->position += lane->conditions.speed * step.seconds;
    }
    return scalar_lerp(lane->previous, lane->position, stepper_blend(&lane->stepper));
}

/* Each move is cut to a whole number of units, and a position too big for its bits wraps round. */
static double move_in_units(Lane *lane, Ticks elapsed, int units_per_pixel, int bits) {
    int64_t sum = lane->units + elapsed * lane->conditions.speed * units_per_pixel / VIRTUAL_FREQUENCY;
    int64_t half = INT64_C(1) << (bits - 1);
    lane->units = (int32_t)((sum + half) % (2 * half) - half);
    return (double)lane->units / units_per_pixel;
}

static Ticks timer_reading(const Lane *lane, Ticks time) {
    Ticks tick = lane->conditions.timer_ms * MILLISECOND;
    return tick > 0 ? time - time % tick : time;
}

/* One frame. Gives the distance from the start at which the ship is drawn. */
static double move(Lane *lane, Ticks then, Ticks now) {
    Ticks elapsed = now - then;
    double speed = lane->conditions.speed;
    double travel = speed * ticks_to_seconds(elapsed, VIRTUAL_FREQUENCY);
    switch (lane->method) {
    case METHOD_PER_FRAME:
    case METHOD_CAPPED: return move_in_steps(lane, elapsed);
    case METHOD_TIME_BASED: return lane->position += travel;
    case METHOD_WHOLE_PIXELS: return move_in_units(lane, elapsed, 1, 32);
    case METHOD_TENTHS: return move_in_units(lane, elapsed, 10, 32);
    case METHOD_HUNDREDTHS: return move_in_units(lane, elapsed, 100, 32);
    case METHOD_16_16: return move_in_units(lane, elapsed, 1 << 16, 32);
    case METHOD_16_BITS: return move_in_units(lane, elapsed, 100, 16);
    case METHOD_FLOAT: return (lane->single += (float)travel) - FAR_ALONG;
    case METHOD_DOUBLE: return (lane->position += travel) - FAR_ALONG;
    case METHOD_LONGEST_FRAME:
        return move_in_steps(lane, ticks_min(elapsed, lane->conditions.longest_ms * MILLISECOND));
    case METHOD_TIMER:
        elapsed = timer_reading(lane, now) - timer_reading(lane, then);
        return lane->position += speed * ticks_to_seconds(elapsed, VIRTUAL_FREQUENCY);
    /* Drawing between two steps shows it one step late from the very start, which is no loss of speed. */
    case METHOD_FIXED_STEP: return move_in_steps(lane, elapsed) + speed / STEPS_PER_SECOND;
    }
    return 0;
}

/* A frame comes when the cap allows it and the machine has finished the one before. */
static Ticks next_frame(const Lane *lane) {
    Ticks allowed = pacer_deadline(&lane->pacer);
    Ticks finished = lane->pacer.last_frame + lane->conditions.work_ms * MILLISECOND;
    return allowed > finished ? allowed : finished;
}

void lane_run(Lane *lane, Ticks now) {
    for (Ticks frame; (frame = next_frame(lane)) <= now; lane->frames++) {
        Ticks then = lane->pacer.last_frame;
        pacer_begin_frame(&lane->pacer, frame);
        double distance = move(lane, then, frame);
        double speed = (distance - lane->distance) / ticks_to_seconds(frame - then, VIRTUAL_FREQUENCY);
        lane->slowest = scalar_min(lane->slowest, speed);
        lane->fastest = scalar_max(lane->fastest, speed);
        lane->distance = distance;
    }
}

double lane_seconds(const Lane *lane) {
    return ticks_to_seconds(lane->pacer.last_frame, VIRTUAL_FREQUENCY);
}

double lane_fps(const Lane *lane) {
    return lane->frames > 0 ? (double)lane->frames / lane_seconds(lane) : 0;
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
