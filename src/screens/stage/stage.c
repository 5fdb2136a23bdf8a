#include "screens/stage/stage.h"

#include "pilot/autopilot.h"

static void prepare_for_level(Stage *stage) {
    const Level *level = &stage->content->level;
    scene_open(&stage->scene, level);
    if (!stage->piloting.is_on) return;
    arena_free(&stage->pilot_arena);
    stage->run.hooks.pilot = autopilot_play;
    stage->run.hooks.pilot_context = autopilot_create(&stage->pilot_arena, level);
    autopilot_handicap(stage->run.hooks.pilot_context, &stage->pilot_arena, stage->piloting.reaction_seconds);
    if (stage->piloting.never_guards) autopilot_forbid_guard(stage->run.hooks.pilot_context);
}

void stage_open(Stage *stage, Content *content, RunOptions options, Piloting piloting, StartState start,
                Ticks now) {
    *stage = (Stage){.content = content, .piloting = piloting};
    run_start(&stage->run, &content->level, options, start, now);
    prepare_for_level(stage);
}

void stage_close(Stage *stage) {
    scene_close(&stage->scene);
    run_free(&stage->run);
    arena_free(&stage->pilot_arena);
    content_free(stage->content);
    *stage = (Stage){0};
}

void stage_jump(Stage *stage, Content *content, StartState start) {
    run_jump(&stage->run, &content->level, start);
    stage->seconds_since_end = 0;
    if (content == stage->content) {
        stage->scene.effects = (Effects){0};
        return;
    }
    scene_close(&stage->scene);
    content_free(stage->content);
    stage->content = content;
    prepare_for_level(stage);
}

bool stage_is_running(const Stage *stage) {
    return stage->run.world->outcome == OUTCOME_RUNNING;
}

FrameSample stage_frame(Stage *stage, Ticks now) {
    Run *run = &stage->run;
    bool was_running = stage_is_running(stage);
    Ticks clock_before = run->clock;
    double shown_before = run_shown_time(run);
    int64_t steps_before = run->steps;

    run_frame(run, now);
    scene_observe(&stage->scene, &run->events);
    double real_seconds = run_seconds(run, run->clock - clock_before);
    if (!was_running) stage->seconds_since_end += real_seconds;
    return (FrameSample){real_seconds, run_shown_time(run) - shown_before, (int)(run->steps - steps_before)};
}

void stage_single_step(Stage *stage) {
    run_single_step(&stage->run);
    scene_observe(&stage->scene, &stage->run.events);
}

void stage_rewind(Stage *stage, Ticks now, double speed) {
    Run *run = &stage->run;
    Ticks clock_before = run->clock;
    run_skip(run, now);
    run_rewind(run, speed * scalar_min(run_seconds(run, run->clock - clock_before), 1.0 / SLOWEST_FPS));
    if (stage_is_running(stage)) stage->seconds_since_end = 0;
    effects_forget_after(&stage->scene.effects, run->world->tally.time);
}

Moment stage_moment(const Stage *stage, const Ui *ui) {
    const Run *run = &stage->run;
    return scene_moment(&stage->scene, ui, run->world, run_blend(run),
                        run_shown_time(run) + stage->seconds_since_end);
}
