#include "app/loop.h"

#include "app/launch.h"
#include "platform/counter.h"

/* A paused or minimised game needs few frames, and draws one at once for each key. */
enum { RESTING_FPS = 15 };

static void apply_flags(Shell *shell, const Options *options) {
    if (options->has_cap) shell->display.cap = options->cap;
    if (options->has_picture) shell_override(shell, SETTING_PICTURE, (int)options->picture);
    if (options->has_difficulty) shell_override(shell, SETTING_DIFFICULTY, options->world.difficulty);
    if (options->mute) shell_override(shell, SETTING_MUTE, true);
    if (options->fullscreen) shell_override(shell, SETTING_FULLSCREEN, true);
    shell->display.shows_xray = options->xray;
    shell->display.shows_panel = options->panel;
    shell->motion = options->motion;
}

Director *loop_open(const Invocation *invocation) {
    const Options *options = &invocation->options;
    Director *director = ARENA_NEW(invocation->diagnostics->arena, Director, 1);
    Shell *shell = &director->shell;
    if (!shell_open(shell, invocation->game_folder, invocation->diagnostics)) {
        shell_close(shell);
        return NULL;
    }
    apply_flags(shell, options);

    director->options = (PlayOptions){launch_run_options(options, counter_frequency()),
                                      .autopilot = options->autopilot, .record_path = options->record_path};
    /* A person gets a new game each time, at their own difficulty, and a script the same one as in `sim`. */
    if (options->input_path || options->autopilot) return director;
    director->options.run.world.difficulty = (Difficulty)shell_setting(shell, SETTING_DIFFICULTY);
    if (!options->has_seed) director->options.run.world.seed = (uint64_t)counter_now();
    return director;
}

/* The rate that the cap calls for just now. */
static int wanted_fps(Director *director) {
    Shell *shell = &director->shell;
    int cap = shell->display.cap;
    window_set_vsync(&shell->window, cap == CAP_VSYNC);
    int fps = cap == CAP_VSYNC ? window_vsync_fps(&shell->window) : cap;
    bool rests = director_is_resting(director) && (fps == CAP_OFF || fps > RESTING_FPS);
    return rests ? RESTING_FPS : fps;
}

/* Events are handled as they arrive, so each is stamped with its true time however long the frame is. The
 * deadline is worked out again after each, since it may have been a change of cap. */
static void wait_for_frame(Director *director, Pacer *pacer, Ticks end) {
    for (SDL_Event event; !director->shell.should_quit;) {
        pacer_set_fps(pacer, wanted_fps(director));
        if (!counter_wait(ticks_min(pacer_deadline(pacer), end), &event)) return;
        bool was_resting = director_is_resting(director);
        director_handle(director, &event, counter_now());
        if (was_resting && event.type == SDL_KEYDOWN) return;
    }
}

static void follow_script(Director *director, Script *script, Pacer *pacer) {
    int cap = director->shell.display.cap;
    script_pace(script, pacer->last_frame - director->began, &cap, pacer);
    display_set_cap(&director->shell.display, cap);
}

/* The timing panel's keys can make the machine seem slow. This is a real delay, as a slow frame would be. */
static void dawdle(Shell *shell) {
    int milliseconds = shell->burden_milliseconds + shell->hiccup_milliseconds;
    if (milliseconds > 0) SDL_Delay((Uint32)milliseconds);
    shell->hiccup_milliseconds = 0;
}

void loop_run(Director *director, Script script, double seconds) {
    Ticks frequency = counter_frequency();
    Ticks end = seconds < 0 ? TICKS_NEVER : director->began + ticks_from_seconds(seconds, frequency);
    Pacer pacer = pacer_start(frequency, wanted_fps(director), director->began);

    for (Ticks now = director->began; now < end && !director->shell.should_quit;) {
        follow_script(director, &script, &pacer);
        wait_for_frame(director, &pacer, end);
        now = ticks_min(counter_now(), end);
        pacer_begin_frame(&pacer, now);

        director_frame(director, now); /* as many steps as the time since the last frame calls for */
        if (!director_is_still(director)) director_draw(director);
        fflush(stdout);
        dawdle(&director->shell);
    }
}
