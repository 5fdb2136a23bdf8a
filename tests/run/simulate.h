/* A Run on a virtual clock, driven by a script's text. */
#ifndef RUN_SIMULATE_H
#define RUN_SIMULATE_H

#include "run/run.h"
#include "run/virtual_clock.h"
#include "support/game.h"

typedef struct {
    int fps;
    double jitter;
} Pace;

#define EVERY_CAP                                                                                            \
    {                                                                                                        \
        {5, 0}, {15, 0}, {30, 0}, {60, 0}, {144, 0}, {1000, 0}, {60, 0.9}, {                                 \
            5, 0.5                                                                                           \
        }                                                                                                    \
    }

void simulate_start(Run *run, Content *content, Motion motion);

/* The caller frees the Run. */
void simulate(Run *run, Content *content, const char *text, Motion motion, Pace pace, double seconds);
void simulate_with(Run *run, Content *content, WorldOptions options, const char *text, Motion motion,
                   Pace pace, double seconds);

#endif
