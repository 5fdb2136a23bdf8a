/* A place or a movement in the plane, in pixels: x runs right and y runs down. */
#ifndef BASE_VEC2_H
#define BASE_VEC2_H

#include <math.h>

typedef struct {
    double x, y;
} Vec2;

static inline Vec2 vec2(double x, double y) {
    Vec2 v = {x, y};
    return v;
}

static inline Vec2 vec2_add(Vec2 a, Vec2 b) {
    return vec2(a.x + b.x, a.y + b.y);
}

static inline Vec2 vec2_sub(Vec2 a, Vec2 b) {
    return vec2(a.x - b.x, a.y - b.y);
}

static inline Vec2 vec2_scale(Vec2 v, double factor) {
    return vec2(v.x * factor, v.y * factor);
}

static inline Vec2 vec2_negate(Vec2 v) {
    return vec2(-v.x, -v.y);
}

/* from + step × count: a position after `count` seconds at velocity `step`, or part of the way along a move.
 */
static inline Vec2 vec2_advance(Vec2 from, Vec2 step, double count) {
    return vec2(from.x + step.x * count, from.y + step.y * count);
}

static inline Vec2 vec2_lerp(Vec2 from, Vec2 to, double fraction) {
    return vec2_advance(from, vec2_sub(to, from), fraction);
}

static inline double vec2_dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

static inline double vec2_cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

static inline double vec2_length_squared(Vec2 v) {
    return vec2_dot(v, v);
}

static inline double vec2_length(Vec2 v) {
    return sqrt(vec2_dot(v, v));
}

/* The direction of `v` with length 1, or `fallback` when it has none. */
static inline Vec2 vec2_unit(Vec2 v, Vec2 fallback) {
    double length = vec2_length(v);
    return length > 0 ? vec2(v.x / length, v.y / length) : fallback;
}

/* `v` turned by the angle of this unit vector. */
static inline Vec2 vec2_turned(Vec2 v, Vec2 turn) {
    return vec2(v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x);
}

/* `v` after a bounce off a surface with this unit normal. */
static inline Vec2 vec2_reflect(Vec2 v, Vec2 normal) {
    return vec2_advance(v, normal, -2 * vec2_dot(v, normal));
}

/* The part of `v` that runs along such a surface. */
static inline Vec2 vec2_slide(Vec2 v, Vec2 normal) {
    return vec2_advance(v, normal, -vec2_dot(v, normal));
}

#endif
