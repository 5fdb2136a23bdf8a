/* The desktop's main loop: take events while waiting for a frame to be due, and then run it. */
#include "app/loop.h"

#include "platform/counter.h"
#include "platform/signals.h"
#include "screens/frame.h"
#include "timing/vsync.h"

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
    pacer_set_fps(pacer, director_fps(director, fps));
    vsync->period =
        window->has_vsync && pacer->fps == fps ? pacer->frequency / window_refresh_rate(window) : 0;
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
        shell_simulate_lag(&director->shell);
    }
    signals_accept();
}
