/* Trigonometry from + − × ÷ and floor alone. The C library's sin and atan2 differ in their last bit from one
 * system to the next, and one bit is enough to make the same input play a different game.
 *
 * Angles are in degrees, as level files write them: 0 points right and 90 points down. */
#ifndef BASE_TRIG_H
#define BASE_TRIG_H

#include "base/scalar.h"
#include "base/vec2.h"

#ifdef __cplusplus
extern "C" {
#endif

#define RADIANS_PER_DEGREE 0.017453292519943295

double trig_sin(double degrees);
double trig_cos(double degrees);

/* The unit vector at this angle. */
Vec2 trig_direction(double degrees);

/* The angle of `v`, from -180 to 180. A zero vector has the angle 0. */
double trig_angle(Vec2 v);

Vec2 trig_rotate(Vec2 v, double degrees);

/* `v` turned towards the direction of `goal`, by at most this many degrees. */
static inline Vec2 trig_turn_towards(Vec2 v, Vec2 goal, double most_degrees) {
    double turn = trig_angle(vec2(vec2_dot(v, goal), vec2_cross(v, goal)));
    return trig_rotate(v, scalar_clamp(turn, -most_degrees, most_degrees));
}

#ifdef __cplusplus
}
#endif

#endif
