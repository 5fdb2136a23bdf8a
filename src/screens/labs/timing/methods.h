/* Each way of moving a ship, right and wrong, in the few lines that the labs show. Times are in seconds,
 * places in pixels, and speeds in pixels a second. Most take a position and give the next. */
#ifndef SCREENS_LABS_TIMING_METHODS_H
#define SCREENS_LABS_TIMING_METHODS_H

#include "screens/labs/common/excerpt.h"
#include "timing/ticks.h"

extern const Excerpt EXCERPT_PER_FRAME, EXCERPT_CAP, EXCERPT_DELTA_TIME, EXCERPT_MOVE, EXCERPT_WHOLE_PIXELS,
    EXCERPT_TENTHS, EXCERPT_HUNDREDTHS, EXCERPT_16_16, EXCERPT_16_BITS, EXCERPT_FLOAT, EXCERPT_LONGEST_FRAME,
    EXCERPT_TIMER, EXCERPT_FIXED_STEP, EXCERPT_LATEST_STEP, EXCERPT_INTERPOLATE;

double move_per_frame(double x, double speed, Notes *notes);

/* How long to wait after a frame that took `work`, so as not to pass 60 fps. */
double wait_for_cap(double work, Notes *notes);

double delta_time(double then, double now, Notes *notes);
double limit_delta_time(double dt, double longest, Notes *notes);

/* What a timer reads, if it only counts whole ticks of this length. */
Ticks read_coarse_timer(Ticks now, Ticks tick, Notes *notes);

double move_by_time(double x, double speed, double dt, Notes *notes);
float move_as_float(float x, double speed, double dt, Notes *notes);
int move_in_whole_pixels(int x, double speed, double dt, Notes *notes);

/* Fixed point: these keep the position in `units`, and give it in pixels. */
double move_in_tenths(int *units, double speed, double dt, Notes *notes);
double move_in_hundredths(int *units, double speed, double dt, Notes *notes);
double move_in_16_16(int *units, double speed, double dt, Notes *notes);
double move_in_16_bits(int *units, double speed, double dt, Notes *notes);

/* A ship that moves in fixed steps. */
typedef struct {
    double dt;          /* the length of a step */
    double accumulator; /* time that is not yet spent on steps */
    double previous, x; /* after the last two steps */
} Stepped;

void move_in_fixed_steps(Stepped *ship, double speed, double frame_time, Notes *notes);

/* Where to draw it. */
double place_at_latest_step(const Stepped *ship, Notes *notes);
double place_between_steps(const Stepped *ship, Notes *notes);

#endif
