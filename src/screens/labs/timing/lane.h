/* One way of moving a ship at a set speed, on an imagined machine with a virtual clock. A Lane runs its own
 * frames, and is measured only by where it has drawn its ship. */
#ifndef SCREENS_LABS_TIMING_LANE_H
#define SCREENS_LABS_TIMING_LANE_H

#include "screens/labs/common/code_panel.h"
#include "screens/labs/timing/methods.h"

typedef enum {
    METHOD_PER_FRAME,
    METHOD_CAPPED,
    METHOD_TIME_BASED,
    METHOD_WHOLE_PIXELS,
    METHOD_TENTHS,
    METHOD_HUNDREDTHS,
    METHOD_16_16,
    METHOD_16_BITS, /* hundredths */
    METHOD_FLOAT,   /* these two begin FAR_ALONG */
    METHOD_DOUBLE,
    METHOD_LONGEST_FRAME,
    METHOD_TIMER,
    METHOD_FIXED_STEP,
} Method;

enum { METHOD_COUNT = METHOD_FIXED_STEP + 1, FAR_ALONG = 500000 /* pixels, near the longest level's end */ };

typedef struct {
    int cap;
    int speed;      /* pixels a second */
    int work_ms;    /* how long the machine takes over a frame */
    int longest_ms; /* for METHOD_LONGEST_FRAME */
    int timer_ms;   /* for METHOD_TIMER; 0 is exact */
} Conditions;

typedef enum {
    LANE_WAITING,
    LANE_RIGHT,
    LANE_FAST,
    LANE_SLOW,
    LANE_STUCK,
    LANE_STUTTERS,
    LANE_WRAPPED
} LaneVerdict;

/* Each method keeps its position in one of these. */
typedef struct {
    double x;
    Stepped stepped;
    float single;
    int units;
} Position;

typedef struct {
    Method method;
    Conditions conditions;
    Position position, position_before; /* after the latest frame, and before it */
    Ticks latest_frame;

    double distance;         /* from the start, as drawn in the latest frame */
    double slowest, fastest; /* single frames, in pixels a second */
    int64_t frames;
} Lane;

Lane lane_start(Method method, Conditions conditions);

/* Runs every frame that is due by `now`, in a LabClock's ticks. */
void lane_run(Lane *lane, Ticks now);

Ticks lane_frame_length(const Lane *lane);

/* The code of its method, and the values that it had in the latest frame. */
Code lane_code(const Lane *lane);
Notes lane_notes(const Lane *lane);

/* From the start to the latest frame; 0 before the first. */
double lane_seconds(const Lane *lane);
double lane_speed(const Lane *lane);

/* As a share of the set speed. */
double lane_error(const Lane *lane);
LaneVerdict lane_verdict(const Lane *lane);

#endif
