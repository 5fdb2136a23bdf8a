#include "app/loop.h"

#include "platform/counter.h"
#include "screens/frame.h"

/* A paused or minimised game needs few frames, and draws one at once for each key. */
enum { RESTING_FPS = 15 };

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
static void simulate_lag(Shell *shell) {
    int milliseconds = shell->lag_milliseconds + shell->hiccup_milliseconds;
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
        now = frame_run(director, end);
        pacer_begin_frame(&pacer, now);
        fflush(stdout);
        simulate_lag(&director->shell);
    }
}
