#include "app/loop.h"

#include "platform/counter.h"
#include "platform/signals.h"
#include "screens/frame.h"
#include "timing/vsync.h"

/* A paused or minimised game needs few frames, and draws one at once for each key. */
enum { RESTING_FPS = 15 };

/* The rate that the cap calls for. */
static int capped_fps(const Window *window, int cap) {
    if (cap != CAP_VSYNC) return cap;
    int refresh = window_refresh_rate(window);
    return window->has_vsync ? vsync_backstop_fps(refresh) : refresh;
}

/* Gives the time at which the next frame is due, under the cap as it is just now. */
static Ticks next_deadline(Director *director, Pacer *pacer, Vsync *vsync) {
    Window *window = &director->shell.window;
    int cap = director->shell.display.cap;
    window_set_vsync(window, cap == CAP_VSYNC);
    int fps = capped_fps(window, cap);
    bool rests = director_is_resting(director) && (fps == CAP_OFF || fps > RESTING_FPS);
    pacer_set_fps(pacer, rests ? RESTING_FPS : fps);
    vsync->period = window->has_vsync && !rests ? pacer->frequency / window_refresh_rate(window) : 0;
    return ticks_max(pacer_deadline(pacer), vsync_deadline(vsync));
}

/* Events are handled as they arrive, so each is stamped with its true time however long the frame is. The
 * deadline is worked out again after each, since it may have been a change of cap. */
static void wait_for_frame(Director *director, Pacer *pacer, Vsync *vsync, Ticks end) {
    for (SDL_Event event; !director->shell.should_quit;) {
        if (!counter_wait(ticks_min(next_deadline(director, pacer, vsync), end), &event)) return;
        bool was_resting = director_is_resting(director);
        director_handle(director, &event, ticks_max(counter_now(), director->last_frame));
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
    Pacer pacer = pacer_start(frequency, CAP_OFF, director->began);
    Vsync vsync = {0};
    const Window *window = &director->shell.window;

    for (Ticks now = director->began; now < end && !director->shell.should_quit && !signals_ask_to_stop();) {
        follow_script(director, &script, &pacer);
        wait_for_frame(director, &pacer, &vsync, end);
        Ticks began = counter_now();
        pacer_begin_frame(&pacer, began);
        now = frame_run(director, vsync_lead(&vsync), end);
        if (window->ready_at > began) vsync_note_frame(&vsync, began, window->ready_at, counter_now());
        fflush(stdout);
        simulate_lag(&director->shell);
    }
    signals_accept();
}
