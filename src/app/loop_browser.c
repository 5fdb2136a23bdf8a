/* In a browser nothing may wait. The page calls these: one for each of the display's frames, and the others
 * as things happen. Each `age` is how many seconds ago that was. */
#include "app/loop.h"

#include "app/report.h"
#include "platform/counter.h"
#include "platform/page.h"
#include "screens/frame.h"
#include "screens/input/keys.h"

#define FOR_PAGE __attribute__((used, visibility("default")))

/* A tab that is out of sight gets no frames. That time never happened, or a lab would run through all of it.
 */
#define AWAY_SECONDS 2.0

typedef struct {
    Director *director;
    Pacer pacer;
    Ticks last_read, away;
} Loop;

FOR_PAGE bool loop_frame(Loop *loop, double age, int display_fps);
FOR_PAGE bool loop_take_events(Loop *loop, double age);
FOR_PAGE void loop_touch(Loop *loop, double age, TouchKind kind, int code, bool down, double x, double y);
FOR_PAGE void loop_open_file(Loop *loop, const char *path);
FOR_PAGE void loop_set_watched(Loop *loop, bool is_watched);
FOR_PAGE void loop_report(Loop *loop);
FOR_PAGE void loop_close(Loop *loop);

static Ticks read_clock(void *context) {
    Loop *loop = context;
    Ticks now = counter_now();
    if (now - loop->last_read > ticks_from_seconds(AWAY_SECONDS, counter_frequency()))
        loop->away += now - loop->last_read;
    loop->last_read = now;
    return now - loop->away;
}

static Ticks time_of(Loop *loop, double age) {
    return ticks_max(read_clock(loop) - ticks_from_seconds(age, counter_frequency()),
                     loop->director->last_frame);
}

static bool is_for_browser(const Director *director, const SDL_Event *event) {
    SDL_Scancode key = keys_pressed_or_repeated(event);
    bool is_function_key = key >= SDL_SCANCODE_F2 && key <= SDL_SCANCODE_F12 && key != SDL_SCANCODE_F11;
    return director_is_for_system(director, event) ||
           (is_function_key && !keys_is_bound(&director->shell.profile.settings.bindings, key));
}

/* The page calls this as soon as SDL has heard a press, so each has its own time however long the frame is.
 * False when it was one of the browser's shortcuts. */
bool loop_take_events(Loop *loop, double age) {
    bool is_ours = true;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        is_ours &= !is_for_browser(loop->director, &event);
        director_handle(loop->director, &event, time_of(loop, age));
    }
    return is_ours;
}

/* With a GPU the canvas has the display's own pixels. Without one it has as few as the picture's style
 * allows, and the browser scales them up. */
static void follow_page(Shell *shell) {
    Window *window = &shell->window;
    int width = window->has_gpu ? page_width() : window->width * (window->is_smooth ? 2 : 1);
    int present_width;
    SDL_GetWindowSize(window->handle, &present_width, NULL);
    if (width != present_width)
        SDL_SetWindowSize(window->handle, width,
                          (width * window->height + window->width / 2) / window->width);
    shell->profile.settings.values[SETTING_FULLSCREEN] = page_is_fullscreen();
}

/* A cap can only leave some of the display's frames out. The one that is nearest to the deadline is taken. */
static bool is_due(Loop *loop, Ticks now, int display_fps) {
    const Director *director = loop->director;
    int cap = director->shell.display.cap;
    pacer_set_fps(&loop->pacer,
                  director_fps(director, cap == CAP_VSYNC || cap >= display_fps ? CAP_OFF : cap));
    Ticks deadline = pacer_deadline(&loop->pacer);
    if (now + counter_frequency() / display_fps / 2 < deadline) return false;
    pacer_begin_frame(&loop->pacer, ticks_max(now, deadline));
    return true;
}

/* `display_fps` is 0 until the page has measured it. False when the game cannot go on. */
bool loop_frame(Loop *loop, double age, int display_fps) {
    Director *director = loop->director;
    Shell *shell = &director->shell;
    Ticks now = time_of(loop, age);
    bool is_first_measure = shell->window.most_fps == 0;
    shell->window.most_fps = display_fps;
    if (is_first_measure && shell_cap_is_out_of_reach(shell)) shell_announce_cap(shell, "");
    loop_take_events(loop, age); /* pads are only asked, and never tell */
    if (is_due(loop, now, display_fps > 0 ? display_fps : ASSUMED_FPS)) {
        follow_page(shell);
        frame_run(director, 0, now);
        page_set_state(director_is_flying(director), director->screen == SCREEN_EDITOR,
                       director->editor.work.is_dirty);
        shell_simulate_lag(shell);
    }
    return !shell->should_quit;
}

void loop_touch(Loop *loop, double age, TouchKind kind, int code, bool down, double x, double y) {
    director_handle_touch(loop->director, (Touch){kind, code, down, {x, y}}, time_of(loop, age));
}

void loop_open_file(Loop *loop, const char *path) {
    director_open_file(loop->director, path);
}

/* Once the player has looked away, a phone may throw the tab out with no more warning. */
void loop_set_watched(Loop *loop, bool is_watched) {
    Director *director = loop->director;
    SDL_Event event = {
        .window = {.type = SDL_WINDOWEVENT,
                   .event = is_watched ? SDL_WINDOWEVENT_FOCUS_GAINED : SDL_WINDOWEVENT_FOCUS_LOST}};
    director_handle(director, &event, time_of(loop, 0));
    if (!is_watched) editor_keep_aside(&director->editor, &director->shell);
    if (!is_watched && director->screen == SCREEN_PLAY) play_save_replay(&director->play, &director->shell);
}

void loop_report(Loop *loop) {
    if (director_run(loop->director)->world) report_print_json(director_run(loop->director));
}

void loop_close(Loop *loop) {
    director_close(loop->director);
}

/* A link can give neither a script nor a time to stop at. */
void loop_run(Director *director, Script script, double seconds) {
    (void)script, (void)seconds;
    Loop loop = {director, pacer_start(counter_frequency(), CAP_OFF, director->began),
                 .last_read = counter_now()};
    director->shell.clock = (Clock){read_clock, &loop, counter_frequency()};
    director->shell.devices.has_touch_controls = true;
    page_take_over(&loop);
}
