/* Several shapes joined into one, behind one bounding box. Parts are tested one by one, so let them overlap:
 * a point could slide between two that only touch. */
#ifndef COLLISION_COMPOUND_H
#define COLLISION_COMPOUND_H

#include "base/arena.h"
#include "collision/shape.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    const Shape *parts; /* not owned */
    int count;
    Box bounds;
} Compound;

Compound compound_of(const Shape *parts, int count);

typedef struct {
    size_t offset; /* of the byte at fault */
    char cause[160];
} ShapeError;

/* Reads `point X Y`, `box X1 Y1 X2 Y2`, `circle X Y R` or `ellipse X Y RX RY`, or several joined by `+`.
 * Keywords may be in either case. The parts are allocated from `arena`. */
bool compound_parse(const char *text, size_t length, Arena *arena, Compound *compound, ShapeError *error);

#ifdef __cplusplus
}
#endif

#endif
