/* One playing of a level: a World, the input that waits for it, the time that it is owed, and a record of its
 * steps. A Run never waits and never draws. The window calls it with the real counter, and `sim` and the
 * tests call it with a virtual one. */
#ifndef RUN_RUN_H
#define RUN_RUN_H

#include "run/input_queue.h"
#include "run/recording.h"
#include "timing/stepper.h"

typedef struct Run Run;

/* Either function may be NULL. */
typedef struct {
    Input (*pilot)(void *context, const World *world); /* plays in place of the queue */
    void *pilot_context;
    void (*after_step)(const Run *run);
} RunHooks;

typedef struct {
    WorldOptions world;
    Motion motion;
    Ticks frequency; /* of the counter that `now` comes from */
    RunHooks hooks;
} RunOptions;

struct Run {
    Arena arena;
    const Level *level;
    World *world;
    InputQueue input;
    Stepper stepper;
    Recording recording;
    RunHooks hooks;

    Ticks began;  /* on the counter */
    Ticks clock;  /* since then, up to the latest frame */
    Ticks paused; /* how much of that was spent in pauses and loading */
    int64_t steps, frames;
    double blend;           /* how far through the latest step the picture is */
    double blended_seconds; /* that step's length */
    double rewind_owed;     /* seconds that were asked for and are less than a step */
    Events events;          /* of the latest frame */
};

void run_start(Run *run, const Level *level, RunOptions options, StartState start, Ticks now);

/* Begins a new World and Recording, in the same or another Level. The clock and the held keys go on. */
void run_jump(Run *run, const Level *level, StartState start);

/* Counts a frame on the clock, steps nothing, and gives the frame's length. */
Ticks run_pass_frame(Run *run, Ticks now);

/* Steps the World up to `now`. */
void run_frame(Run *run, Ticks now);

/* Lets the time up to `now` count as nothing. */
void run_skip(Run *run, Ticks now);

/* Lets this much of the time since the latest frame count as nothing, because it went on loading. */
void run_discount(Run *run, Ticks ticks);

/* One step whatever the time, for looking at a frozen game. */
void run_single_step(Run *run);

/* Goes back this far in game time, or to the Recording's start, and forgets what came after. */
void run_rewind(Run *run, double seconds);

/* For a replay: shows the Recording at this time, without changing it. */
void run_show_recorded(Run *run, double seconds, bool with_events);

/* How far the picture is between the World's last two states, and the game time that this shows. */
double run_blend(const Run *run);
double run_shown_time(const Run *run);

double run_seconds(const Run *run, Ticks ticks);
void run_free(Run *run);

#endif
