/* A thing as collision sees it: a compound or a pixel mask, put somewhere. */
#ifndef COLLISION_BODY_H
#define COLLISION_BODY_H

#include "collision/compound.h"
#include "collision/mask.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    const Compound *compound; /* its parts are measured from `at` */
    const Mask *mask;         /* centred on `at`; exactly one of these two is set */
    Vec2 at;
} Body;

static inline Box body_bounds(Body body) {
    /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): one of the two is always set */
    return body.mask ? mask_bounds(body.mask, body.at) : box_moved(body.compound->bounds, body.at);
}

/* Both look at the bounding boxes first, and at parts or pixels only if those meet. */
bool body_overlap(Body a, Body b);
Hit body_sweep(Body mover, Vec2 motion, Body obstacle);

#ifdef __cplusplus
}
#endif

#endif
