/* Small sums on single numbers. They are comparisons and not fmin or fmax, so that they compile to one
 * instruction and give the same bits everywhere. */
#ifndef BASE_SCALAR_H
#define BASE_SCALAR_H

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline double scalar_min(double a, double b) {
    return a < b ? a : b;
}

static inline double scalar_max(double a, double b) {
    return a > b ? a : b;
}

static inline double scalar_clamp(double value, double low, double high) {
    return scalar_min(scalar_max(value, low), high);
}

static inline double scalar_lerp(double from, double to, double fraction) {
    return from + (to - from) * fraction;
}

/* Moves towards `goal` by at most `reach`, and never past it. */
static inline double scalar_approach(double value, double goal, double reach) {
    return scalar_clamp(goal, value - reach, value + reach);
}

static inline int int_min(int a, int b) {
    return a < b ? a : b;
}

static inline int int_max(int a, int b) {
    return a > b ? a : b;
}

static inline int int_clamp(int value, int low, int high) {
    return int_min(int_max(value, low), high);
}

#endif
