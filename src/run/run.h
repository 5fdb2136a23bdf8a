/* One playing of a level: a World, the input that waits for it, its accumulator, and a record of its
 * steps. A Run never waits and never draws. The window calls it with the real counter, and `sim` and the
 * tests call it with a virtual one. */
#ifndef RUN_RUN_H
#define RUN_RUN_H

#include "run/assist.h"
#include "run/input_queue.h"
#include "run/recording.h"
#include "run/script.h"
#include "timing/clock.h"
#include "timing/meter.h"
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

/* What can change from one frame to the next. A replay holds the steps that came of them, and not these. */
typedef struct {
    Motion motion;
    int percent, slowdown; /* as a Stepper has them */
    Assists assists;
} RunSettings;

struct Run {
    Arena arena;
    const Level *level;
    World *world;
    InputQueue input;
    Stepper stepper;
    Recording recording;
    RunHooks hooks;
    RunSettings settings;

    Ticks began;  /* on the counter */
    Ticks clock;  /* since then, up to the latest frame */
    Ticks paused; /* how much of that was spent in pauses and loading */
    int64_t steps, frames;
    double blend;            /* how far through the latest step the picture is */
    double blended_seconds;  /* that step's length */
    double rewind_remainder; /* seconds that were asked for and are less than a step */
    bool is_overloaded;      /* from when it drops steps until a frame is of ordinary length */

    Events events; /* of the latest frame */
    struct {
        Ticks clock;
        int64_t steps;
        double shown_time;
        bool was_running;
    } before_frame;
};

void run_start(Run *run, const Level *level, RunOptions options, StartState start, Ticks now);

/* Begins a new World and Recording, in the same or another Level. The clock and the held keys go on. */
void run_jump(Run *run, const Level *level, StartState start);

void run_configure(Run *run, RunSettings settings);
void run_set_pilot(Run *run, Input (*pilot)(void *context, const World *world), void *context);

/* For something that happened at `now`, on the counter. */
void run_add_input(Run *run, InputEvent event, Ticks now);

/* The script must outlast the Run. */
void run_follow_script(Run *run, const Script *script);

/* Where on the counter its latest frame ended. */
Ticks run_latest_frame(const Run *run);

/* Sets its clock to 0, on a counter of this frequency. */
void run_restart_clock(Run *run, Ticks frequency, Ticks now);

/* Counts a frame on the clock, steps nothing, and gives the frame's length. */
Ticks run_pass_frame(Run *run, Ticks now);

/* A frame is run_accumulate, and then run_step for as long as that finds a step to take. run_frame is both,
 * for a virtual clock, where there is no hurry. */
void run_accumulate(Run *run, Ticks now);
bool run_step(Run *run);
void run_frame(Run *run, Ticks now);

/* Gives up the steps that this frame has not yet taken. False if there were none. */
bool run_drop_steps(Run *run);

/* What the latest frame measured. */
FrameSample run_frame_sample(const Run *run);

/* Lets the time up to `now` count as nothing. */
void run_skip(Run *run, Ticks now);

/* Lets this much of the time since the latest frame count as nothing, because it went on loading. */
void run_discount(Run *run, Ticks ticks);

/* One step whatever the time, for looking at a frozen game. */
void run_single_step(Run *run);

/* Goes back this far in game time, or to the Recording's start, and forgets what came after. The way there is
 * forwards from a snapshot, so if the deadline passes first, it has gone back a little farther. */
void run_rewind(Run *run, double seconds, Deadline deadline);

/* For a replay: shows the Recording at this time, without changing it. False if the deadline passed on the
 * way; another call goes on from where it had got to. */
bool run_show_recorded(Run *run, double seconds, bool with_events, Deadline deadline);

/* How far the picture is between the World's last two states, and the game time that this shows. */
double run_blend(const Run *run);
double run_shown_time(const Run *run);

double run_seconds(const Run *run, Ticks ticks);
void run_free(Run *run);

#endif
