#include "run/run.h"

#include "game/paddle.h"

static void begin_world(Run *run, const Level *level, WorldOptions options, StartState start) {
    run->stepper.owed %= run->stepper.frequency; /* an ending leaves steps owed that are never to be taken */
    arena_free(&run->arena);
    run->level = level;
    run->world = world_create(&run->arena, level);
    run->events.count = 0;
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

/* The mouse pushes a paddle towards it as a stick would, so it is no faster than the keys, and a replay needs
 * to know nothing of it. */
static void follow_pointers(const Run *run, Input *input, double dt) {
    const World *world = run->world;
    for (int side = 0; side < world->player_count && world->players[side].is_docked; side++) {
        const Hands *hands = &run->input.hands[side];
        double reach = paddle_speed(world, run->level, &world->paddles[side]) * dt;
        double distance = hands->pointer.y - world->players[side].position.y;
        if (hands->follows_pointer && reach > 0 && input->players[side].y == 0)
            input->players[side].y = input_axis(distance / reach);
    }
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
    Input input = input_queue_take(&run->input, run->clock - step.lag);
    follow_pointers(run, &input, step.seconds);
    let_pilot_play(run, &input);
    world_step(run->world, run->level, input, step.seconds, &run->events);
    recording_add(&run->recording, input, step.seconds, run->world);
    run->steps++;
    if (run->hooks.after_step) run->hooks.after_step(run);
}

/* Never negative: a level may begin, or finish loading, after the time at which its last frame is cut off. */
static Ticks time_since_frame(const Run *run, Ticks now) {
    return now > run->began + run->clock ? now - run->began - run->clock : 0;
}

Ticks run_pass_frame(Run *run, Ticks now) {
    Ticks elapsed = time_since_frame(run, now);
    run->clock += elapsed;
    run->frames++;
    run->events.count = 0;
    return elapsed;
}

void run_frame(Run *run, Ticks now) {
    Ticks elapsed = run_pass_frame(run, now);
    if (run->world->outcome != OUTCOME_RUNNING) return;

    stepper_add_frame(&run->stepper, elapsed);
    for (TimeStep step; run->world->outcome == OUTCOME_RUNNING && stepper_next(&run->stepper, &step);)
        take_step(run, step);
    run->blend = stepper_blend(&run->stepper);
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

void run_rewind(Run *run, double seconds) {
    Recording *recording = &run->recording;
    if (recording->is_full) return;
    double wanted = recording_seconds(recording, recording->steps) - seconds - run->rewind_owed;
    int step = recording_step_at(recording, wanted);
    run->rewind_owed = step > 0 ? recording_seconds(recording, step) - wanted : 0;
    recording_seek(recording, run->world, run->level, recording->steps, step, NULL);
    run->steps -= recording->steps - step;
    recording_cut(recording, step);
    run->stepper.owed = 0;
    run->blend = stepper_blend(&run->stepper);
}

void run_show_recorded(Run *run, double seconds, bool with_events) {
    Recording *recording = &run->recording;
    int step = recording_step_at(recording, seconds);
    run->events.count = 0;
    recording_seek(recording, run->world, run->level, (int)run->steps, step,
                   with_events ? &run->events : NULL);
    run->steps = step;
    if (step > 0) run->blended_seconds = recording_span(recording, step)->dt;
    run->blend =
        scalar_clamp(1 - (recording_seconds(recording, step) - seconds) / run->blended_seconds, 0, 1);
}

double run_blend(const Run *run) {
    return run->world->outcome == OUTCOME_RUNNING ? run->blend : 1;
}

/* Blending shows the moment one step ago plus the time still owed, which moves on as evenly as the clock. */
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
