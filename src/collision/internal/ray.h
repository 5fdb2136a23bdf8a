/* Internal. A point that leaves the origin and moves by `motion`, against one obstacle, in closed form. */
#ifndef COLLISION_INTERNAL_RAY_H
#define COLLISION_INTERNAL_RAY_H

#include "collision/box.h"

Hit ray_box(Vec2 motion, Box box);

/* Against all that lies within `radius` of `core`. Where the core is a point, that is a circle. */
Hit ray_round_box(Vec2 motion, Box core, double radius);

/* The same with oval corners. Where the core is a point, that is an ellipse. */
Hit ray_oval_box(Vec2 motion, Box core, Vec2 radii);

/* The times between which the point is within an interval of one axis. */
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

#endif
