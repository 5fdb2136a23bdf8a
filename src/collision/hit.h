/* The answer to a sweep: whether, when and against which face a moving thing first meets another. */
#ifndef COLLISION_HIT_H
#define COLLISION_HIT_H

#include "base/vec2.h"

#include <stdbool.h>

/* `(Hit){0}` is a miss. */
typedef struct {
    bool found;
    double time; /* the fraction of the motion at first contact, from 0 to 1 */
    Vec2 normal; /* of length 1, from the obstacle towards the mover */
} Hit;

/* Whether `a` is a hit that comes before `b`, or `b` is none. */
static inline bool hit_precedes(Hit a, Hit b) {
    return a.found && (!b.found || a.time < b.time);
}

#endif
