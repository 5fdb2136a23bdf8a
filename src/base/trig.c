#include "base/trig.h"

#include <stdbool.h>

/* The Taylor series, summed from its smallest term. Ten terms are exact to a double up to a right angle. */
static double sin_series(double radians) {
    double sum = 1;
    for (int power = 21; power >= 3; power -= 2)
        sum = 1 - sum * radians * radians / (power * (power - 1));
    return sum * radians;
}

double trig_sin(double degrees) {
    double folded = degrees - 360 * floor((degrees + 90) / 360);
    if (folded > 90) folded = 180 - folded;
    if (fabs(folded) == 90) return folded / 90;
    return sin_series(folded * RADIANS_PER_DEGREE);
}

double trig_cos(double degrees) {
    return trig_sin(degrees + 90);
}

Vec2 trig_direction(double degrees) {
    return vec2(trig_cos(degrees), trig_sin(degrees));
}

/* For slopes from 0 to 1. Halving the angle twice brings the slope under 0.2, where the series is quick. */
static double atan_degrees(double slope) {
    for (int halving = 0; halving < 2; halving++)
        slope /= 1 + sqrt(1 + slope * slope);
    double sum = 0;
    for (int power = 21; power >= 1; power -= 2)
        sum = 1.0 / power - sum * slope * slope;
    return 4 * sum * slope / RADIANS_PER_DEGREE;
}

double trig_angle(Vec2 v) {
    double across = fabs(v.x);
    double down = fabs(v.y);
    if (across == 0 && down == 0) return 0;
    bool steep = down > across;
    double angle = steep ? 90 - atan_degrees(across / down) : atan_degrees(down / across);
    if (v.x < 0) angle = 180 - angle;
    return v.y < 0 ? -angle : angle;
}

Vec2 trig_rotate(Vec2 v, double degrees) {
    return vec2_turned(v, trig_direction(degrees));
}
