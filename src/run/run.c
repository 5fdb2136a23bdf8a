#include "run/run.h"

static void begin_world(Run *run, const Level *level, WorldOptions options, StartState start) {
    /* An ending leaves steps that are never to be taken. */
    run->stepper.accumulator %= run->stepper.frequency;
    arena_free(&run->arena);
    run->level = level;
    run->world = world_create(&run->arena, level);
    run->events.count = 0;
    run->is_overloaded = false;
    run->blend = stepper_blend(&run->stepper);
    run->blended_seconds = 1.0 / STEPS_PER_SECOND;
    world_start(run->world, level, options, start);
    recording_begin(&run->recording, options, start);
}

void run_start(Run *run, const Level *level, RunOptions options, StartState start, Ticks now) {
    *run = (Run){
        .stepper = {options.motion, .frequency = options.frequency}, .hooks = options.hooks, .began = now};
    begin_world(run, level, options.world, start);
}

void run_jump(Run *run, const Level *level, StartState start) {
    begin_world(run, level, run->world->options, start);
}

void run_configure(Run *run, RunSettings settings) {
    run->settings = settings;
    run->stepper.motion = settings.motion;
    run->stepper.percent = settings.percent;
    run->stepper.slowdown = settings.slowdown;
}

void run_set_pilot(Run *run, Input (*pilot)(void *context, const World *world), void *context) {
    run->hooks.pilot = pilot;
    run->hooks.pilot_context = context;
}

void run_add_input(Run *run, InputEvent event, Ticks now) {
    event.time = now - run->began;
    input_queue_add(&run->input, event);
}

void run_follow_script(Run *run, const Script *script) {
    run->input.scripted = script->events;
    run->input.scripted_count = script->event_count;
}

Ticks run_latest_frame(const Run *run) {
    return run->began + run->clock;
}

void run_restart_clock(Run *run, Ticks frequency, Ticks now) {
    run->stepper = (Stepper){run->stepper.motion, .frequency = frequency};
    run->began = now;
    run->clock = run->frames = 0;
}

/* It flies the first player, and in co-op the second too until someone takes those controls. */
static void let_pilot_play(const Run *run, Input *input) {
    if (!run->hooks.pilot) return;
    Input piloted = run->hooks.pilot(run->hooks.pilot_context, run->world);
    input->players[0] = piloted.players[0];
    if (run->world->options.is_coop && !run->input.hands[1].has_played)
        input->players[1] = piloted.players[1];
}

static void take_step(Run *run, TimeStep step) {
    /* An overloaded frame never gets to its last steps, so a press does not wait for them. */
    Input input = input_queue_take(&run->input, run->clock - (run->is_overloaded ? 0 : step.lag));
    assist_follow_pointers(&input, run->input.hands, run->world, run->level, step.seconds);
    assist_press_buttons(&input, run->settings.assists, run->world, run->level);
    let_pilot_play(run, &input);
    world_step(run->world, run->level, input, step.seconds, &run->events);
    recording_add(&run->recording, input, step.seconds, run->world);
    run->steps++;
    if (run->hooks.after_step) run->hooks.after_step(run);
}

/* Never negative: a level may begin, or finish loading, after the time at which its last frame is cut off. */
static Ticks time_since_frame(const Run *run, Ticks now) {
    return now > run_latest_frame(run) ? now - run_latest_frame(run) : 0;
}

Ticks run_pass_frame(Run *run, Ticks now) {
    Ticks elapsed = time_since_frame(run, now);
    run->clock += elapsed;
    run->frames++;
    run->events.count = 0;
    return elapsed;
}

void run_accumulate(Run *run, Ticks now) {
    run->before_frame.clock = run->clock;
    run->before_frame.steps = run->steps;
    run->before_frame.shown_time = run_shown_time(run);
    run->before_frame.was_running = run->world->outcome == OUTCOME_RUNNING;
    Ticks elapsed = run_pass_frame(run, now);
    if (elapsed < run->stepper.frequency / SLOWEST_FPS) run->is_overloaded = false;
    if (run->before_frame.was_running) stepper_add_frame(&run->stepper, elapsed);
}

bool run_step(Run *run) {
    TimeStep step;
    bool is_due = run->world->outcome == OUTCOME_RUNNING && stepper_next(&run->stepper, &step);
    if (is_due)
        take_step(run, step);
    else
        run->blend = stepper_blend(&run->stepper);
    return is_due;
}

void run_frame(Run *run, Ticks now) {
    run_accumulate(run, now);
    while (run_step(run)) {
    }
}

bool run_drop_steps(Run *run) {
    bool dropped_any = stepper_drop_steps(&run->stepper);
    run->is_overloaded |= dropped_any;
    return dropped_any;
}

FrameSample run_frame_sample(const Run *run) {
    return (FrameSample){run_seconds(run, run->clock - run->before_frame.clock),
                         run_shown_time(run) - run->before_frame.shown_time,
                         (int)(run->steps - run->before_frame.steps)};
}

void run_discount(Run *run, Ticks ticks) {
    run->paused += ticks;
    run->clock += ticks;
}

void run_skip(Run *run, Ticks now) {
    run_discount(run, time_since_frame(run, now));
    run->events.count = 0;
}

void run_single_step(Run *run) {
    run->events.count = 0;
    if (run->world->outcome != OUTCOME_RUNNING) return;
    take_step(run, (TimeStep){.seconds = 1.0 / (run->stepper.motion == MOTION_FRAME ? ASSUMED_FPS
                                                                                    : STEPS_PER_SECOND)});
}

/* By way of a snapshot, unless events are wanted or going on is shorter. Gives the step that was reached. */
static int seek(Run *run, int from, int to, Events *events, Deadline deadline) {
    Recording *recording = &run->recording;
    int snapshot = (int)snapshots_before(&recording->snapshots, to);
    if (from > to || (from < snapshot && !events)) {
        recording_seek(recording, run->world, run->level, NONE, snapshot, NULL);
        from = snapshot;
        events = NULL;
    }
    for (; from < to && !deadline_has_passed(deadline); from++)
        recording_seek(recording, run->world, run->level, from, from + 1, events);
    return from;
}

void run_rewind(Run *run, double seconds, Deadline deadline) {
    Recording *recording = &run->recording;
    if (recording->is_full) return;
    double wanted = recording_seconds(recording, recording->steps) - seconds - run->rewind_remainder;
    int step = recording_step_at(recording, wanted);
    run->rewind_remainder = step > 0 ? recording_seconds(recording, step) - wanted : 0;
    step = seek(run, recording->steps, step, NULL, deadline);
    run->steps -= recording->steps - step;
    recording_cut(recording, step);
    run->stepper.accumulator = 0;
    run->blend = stepper_blend(&run->stepper);
}

bool run_show_recorded(Run *run, double seconds, bool with_events, Deadline deadline) {
    Recording *recording = &run->recording;
    int wanted = recording_step_at(recording, seconds);
    run->events.count = 0;
    int step = seek(run, (int)run->steps, wanted, with_events ? &run->events : NULL, deadline);
    run->steps = step;
    if (step > 0) run->blended_seconds = recording_span(recording, step)->dt;
    run->blend =
        scalar_clamp(1 - (recording_seconds(recording, step) - seconds) / run->blended_seconds, 0, 1);
    return step == wanted;
}

double run_blend(const Run *run) {
    return run->world->outcome == OUTCOME_RUNNING ? run->blend : 1;
}

/* Blending shows the moment one step ago plus the time in the accumulator, which moves on as evenly as the
 * clock. */
double run_shown_time(const Run *run) {
    return run->world->tally.time - (1 - run_blend(run)) * run->blended_seconds;
}

double run_seconds(const Run *run, Ticks ticks) {
    return ticks_to_seconds(ticks, run->stepper.frequency);
}

void run_free(Run *run) {
    recording_free(&run->recording);
    arena_free(&run->arena);
}
