#ifndef SUPPORT_MEDIAN_H
#define SUPPORT_MEDIAN_H

#include <stdlib.h>

static inline int median_compare(const void *left, const void *right) {
    double a = *(const double *)left;
    double b = *(const double *)right;
    return (a > b) - (a < b);
}

/* It sorts the values. */
static inline double median_of(double *values, int count) {
    qsort(values, (size_t)count, sizeof *values, median_compare);
    return values[count / 2];
}

#endif
