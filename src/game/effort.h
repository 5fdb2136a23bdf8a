/* A bound on the work of one step. Each shot may have to be tried against each actor, and with both pools
 * full and heaped in one place that would take seconds. So the tries are counted, and once there have been
 * too many, the shots that are still to be flown vanish. It is a count and not a time, so it is the same on
 * every machine. A unit is about one comparison of two boxes. */
#ifndef GAME_EFFORT_H
#define GAME_EFFORT_H

#include "game/step.h"

enum { STEP_EFFORT = 500000, EFFORT_PER_SHOT = 8, SWEEP_EFFORT = 8, PIXELS_PER_SHAPE = 256 };

/* How many plain shapes it counts as. */
static inline int64_t effort_weight(Body body) {
    if (body.compound) return body.compound->count;
    /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): one of the two is always set */
    return 1 + body.mask->width * body.mask->height / PIXELS_PER_SHAPE;
}

static inline void effort_allow(const Step *step, const Bullets *shots) {
    step->world->effort_left = STEP_EFFORT + (int64_t)EFFORT_PER_SHOT * shots->count;
}

static inline void effort_spend(const Step *step, int64_t effort) {
    step->world->effort_left -= effort;
}

static inline bool effort_is_left(const Step *step) {
    return step->world->effort_left > 0 || step->world->options.is_tireless;
}

/* For a test of `a`, moving this far, against `b`. */
static inline void effort_spend_on_pair(const Step *step, Body a, Vec2 motion, Body b) {
    bool is_near = box_overlaps(box_swept(body_bounds(a), motion), body_bounds(b));
    effort_spend(step, is_near ? SWEEP_EFFORT * effort_weight(a) * effort_weight(b) : 2);
}

#endif
