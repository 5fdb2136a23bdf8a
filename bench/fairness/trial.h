/* One level, or one boss, played to its end by a bot. */
#ifndef BENCH_FAIRNESS_TRIAL_H
#define BENCH_FAIRNESS_TRIAL_H

#include "content/content.h"
#include "game/start.h"

#define LATE_SECONDS 0.25

enum { STEPS_PER_SECOND = 120, STRETCH_COLUMNS = 20, MOST_STRETCHES = 128, MOST_SHOTS_COUNTED = 1024 };

/* A level that is loaded, and a World to play it in. */
typedef struct {
    Content *content;
    const Level *level;
    World *world;
} Venue;

typedef struct {
    double reaction_seconds;
    bool never_guards;
    const char *weapon; /* that it keeps, whatever it picks up; or NULL */
    bool is_idle; /* it looks at nothing: it holds these buttons, and keeps to this height in the view, */
    uint8_t buttons;
    double height, sway; /* or swings this far above and below it */
} Bot;

/* Steps of some sort, and those of them in which the view had no enemy shot; and no enemy either. */
typedef struct {
    double steps, shotless, empty;
} Lulls;

/* Sums, over however many trials. */
typedef struct {
    int trials, wins, stalls, hits, lives_lost, points_lost;
    double seconds, returns, longest_rallies, score;
    double met, destroyed; /* enemies */
    int hits_by_stretch[MOST_STRETCHES];
    Lulls without_boss, scrolling; /* the second leaves out the stops */
    int boss_hits, boss_steps, boss_steps_by_shots[MOST_SHOTS_COUNTED];
} Results;

/* False, and reported, if it does not load. `ship` may be "". */
bool venue_open(Venue *venue, const Mod *mod, int index, const char *ship);

/* Starts the World afresh, and adds what came of it to the results. */
void trial_play(Results *results, Venue venue, WorldOptions options, StartState start, Bot bot);

/* The level from its beginning, once with each seed from 1. */
Results trial_repeat(Venue venue, WorldOptions options, Bot bot, int seeds);

/* Has the autopilot bring a whole ship to the first sight of a boss, or so many seconds into the fight. False
 * if there is none. */
bool trial_reach_boss(Venue venue, uint64_t seed, double seconds);

/* Goes on from where the World is, and counts it as a win as soon as the boss is beaten. */
void trial_fight_boss(Results *results, Venue venue, Bot bot);

static inline double per_trial(const Results *results, double sum) {
    return sum / int_max(results->trials, 1);
}

static inline double boss_seconds(const Results *results) {
    return per_trial(results, results->boss_steps) / STEPS_PER_SECOND;
}

#endif
