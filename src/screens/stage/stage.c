#include "screens/stage/stage.h"

#include "pilot/autopilot.h"

static void prepare_for_level(Stage *stage) {
    const Level *level = &stage->content->level;
    scene_open(&stage->scene, level);
    if (!stage->piloting.is_on) return;
    arena_free(&stage->pilot_arena);
    Autopilot *pilot = autopilot_create(&stage->pilot_arena, level);
    autopilot_handicap(pilot, &stage->pilot_arena, stage->piloting.reaction_seconds);
    if (stage->piloting.never_guards) autopilot_forbid_guard(pilot);
    run_set_pilot(&stage->run, autopilot_play, pilot);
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

void stage_show_events(Stage *stage) {
    const Run *run = &stage->run;
    scene_observe(&stage->scene, &run->events);
    if (!run->before_frame.was_running) stage->seconds_since_end += run_frame_sample(run).real_seconds;
}

void stage_single_step(Stage *stage) {
    run_single_step(&stage->run);
    scene_observe(&stage->scene, &stage->run.events);
}

Deadline stage_deadline(Clock clock) {
    return (Deadline){clock, clock_now(clock) + clock.frequency / SLOWEST_FPS};
}

void stage_rewind(Stage *stage, Ticks now, double speed, Deadline deadline) {
    Run *run = &stage->run;
    Ticks clock_before = run->clock;
    run_skip(run, now);
    run_rewind(run, speed * scalar_min(run_seconds(run, run->clock - clock_before), 1.0 / SLOWEST_FPS),
               deadline);
    if (stage_is_running(stage)) stage->seconds_since_end = 0;
    effects_forget_after(&stage->scene.effects, run->world->tally.time);
}

Moment stage_moment(const Stage *stage, const Ui *ui) {
    const Run *run = &stage->run;
    return scene_moment(&stage->scene, ui, run->world, run_blend(run),
                        run_shown_time(run) + stage->seconds_since_end);
}
