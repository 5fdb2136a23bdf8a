/* One level, played to its end by a pilot. */
#ifndef BENCH_FAIRNESS_TRIAL_H
#define BENCH_FAIRNESS_TRIAL_H

#include "content/content.h"
#include "game/start.h"

#define LATE_SECONDS 0.25

enum { STRETCH_COLUMNS = 20, MOST_STRETCHES = 128 };

/* Sums, over however many trials. */
typedef struct {
    double reaction_seconds;
    bool never_guards;
} Bot;

typedef struct {
    int trials, wins, stalls, hits, lives_lost, points_lost;
    double seconds;
    int hits_by_stretch[MOST_STRETCHES];
    double boss_seconds; /* for which one held the scroll */
    double returns, longest_rallies, score;
} Results;

/* Starts the World afresh, and adds what came of it to the results. */
void trial_play(Results *results, World *world, const Level *level, WorldOptions options, StartState start,
                Bot bot);

#endif
