/* Times work by the processor time that this thread uses, so that waiting for a busy core does not count. */
#ifndef SUPPORT_STOPWATCH_H
#define SUPPORT_STOPWATCH_H

#include <time.h>

double clock_seconds(clockid_t clock);

typedef struct {
    double started_seconds;
} Stopwatch;

Stopwatch stopwatch_start(void);
double stopwatch_seconds(Stopwatch stopwatch);

#endif
