/* Internal. What body_sweep does once the bounding boxes have met. The broad phase, which has its own test
 * of those, inlines it. */
#ifndef COLLISION_INTERNAL_PARTS_H
#define COLLISION_INTERNAL_PARTS_H

#include "collision/internal/pixels.h"
#include "collision/internal/rounded.h"

/* A box met corner to corner reports its top or bottom, which may be buried in the next part. So if another
 * part is met from the side at the same instant, that one is believed. */
static inline bool part_hit_wins(Hit hit, Hit first) {
    bool same_instant = hit.time > 0 && hit.time == first.time;
    return same_instant ? fabs(hit.normal.x) > fabs(first.normal.x) : hit_precedes(hit, first);
}

static inline Hit parts_sweep(const Body *mover, Vec2 motion, const Body *obstacle) {
    if (mover->mask || obstacle->mask) return pixels_sweep(*mover, motion, *obstacle);
    Hit first = {0};
    for (int j = 0; j < obstacle->compound->count; j++) {
        Rounded part = rounded_from_shape(&obstacle->compound->parts[j]);
        part.core = box_moved(part.core, vec2_sub(obstacle->at, mover->at));
        for (int i = 0; i < mover->compound->count; i++) {
            Hit hit = rounded_sweep(rounded_from_shape(&mover->compound->parts[i]), motion, part);
            if (part_hit_wins(hit, first)) first = hit;
        }
    }
    return first;
}

#endif
