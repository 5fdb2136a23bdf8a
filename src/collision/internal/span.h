/* Internal. A sweep against a box is two sweeps along a line, one for each axis. */
#ifndef COLLISION_INTERNAL_SPAN_H
#define COLLISION_INTERNAL_SPAN_H

#include "collision/box.h"

/* The times between which a point that leaves 0 is within an interval of one axis. */
typedef struct {
    double enter, leave;
} Span;

#define SPAN_ALWAYS ((Span){-HUGE_VAL, HUGE_VAL})
#define SPAN_NEVER ((Span){HUGE_VAL, -HUGE_VAL})

/* `motion` is not zero. What a point at rest on an end of the interval counts as is the caller's rule. */
static inline Span span_crossing(double motion, double low, double high) {
    double at_low = low / motion;
    double at_high = high / motion;
    return (Span){scalar_min(at_low, at_high), scalar_max(at_low, at_high)};
}

/* A box is entered through a face of the axis that is entered last. */
static inline Vec2 span_normal(Span x, Span y, Vec2 motion) {
    return x.enter > y.enter ? vec2(motion.x > 0 ? -1 : 1, 0) : vec2(0, motion.y > 0 ? -1 : 1);
}

/* A point that slides along a face is never inside. A flat interval has no inside to slide past, so a point
 * in line with it meets it end on. */
static inline Span span_inside(double motion, double low, double high) {
    if (motion != 0) return span_crossing(motion, low, high);
    return (low < 0 && 0 < high) || (low == 0 && high == 0) ? SPAN_ALWAYS : SPAN_NEVER;
}

/* The point is in the box while it is within both intervals: it must enter each before it leaves the other.
 * Comparing across the axes, and not last entry with first exit, lets a wall of no thickness be hit. */
static inline bool spans_meet(Span x, Span y) {
    return x.enter < y.leave && y.enter < x.leave;
}

#endif
