#include "screens/director.h"

#include "base/utf8.h"
#include "screens/input/keys.h"
#include "screens/labs/common/lab_help.h"
#include "screens/menus/help.h"
#include "screens/shell/problems.h"

/* After a touch, menus glide for a moment, and a notice stays up for a few seconds. */
#define GLIDING_SECONDS 0.6
#define NOTICING_SECONDS 4.0
#define LONGEST_STILL_SECONDS 1.0

const Run *director_run(const Director *director) {
    if (director->screen == SCREEN_WATCH) return &director->watch.stage.run;
    return director->play.stage.content ? &director->play.stage.run : &director->title.demo.stage.run;
}

static void close_lab(OpenLab *open) {
    if (open->lab) open->lab->close(open->self);
    arena_free(&open->arena);
    *open = (OpenLab){0};
}

/* The new screen is open already, and began at `now`. */
void director_switch_to(Director *director, Screen screen, Ticks now) {
    if (screen != SCREEN_TITLE) title_leave(&director->title, &director->shell);
    if (screen != SCREEN_LAB) close_lab(&director->lab);
    if (screen != SCREEN_WATCH) watch_close(&director->watch, director->shell.speaker);
    if (screen != SCREEN_PLAY && director->screen == SCREEN_PLAY)
        play_save_replay(&director->play, &director->shell);
    bool is_flight = screen == SCREEN_PLAY && director->play.options.is_from_editor;
    if (screen != SCREEN_EDITOR && !is_flight) editor_close(&director->editor, &director->shell);
    playlist_close(&director->refused);
    director->screen = screen;
    director->shell.cover = COVER_NONE;
    if (!director->has_begun) director->began = director->last_frame = now;
    director->has_begun = true;
}

bool director_show_title(Director *director) {
    if (!title_open(&director->title, &director->shell, clock_now(director->shell.clock))) {
        director->shell.should_quit = true;
        return false;
    }
    director_switch_to(director, SCREEN_TITLE, director->title.demo.stage.run.began);
    return true;
}

bool director_open_lab(Director *director, const Lab *lab, int page) {
    OpenLab *open = &director->lab;
    open->lab = lab;
    open->self = arena_alloc(&open->arena, 1, lab->size);
    if (!lab->open(open->self, &director->shell, page)) {
        close_lab(open);
        return false;
    }
    speaker_play_music(director->shell.speaker, NULL);
    director->shell.lag_milliseconds = 0; /* a lab has no key to end it */
    open->began = clock_now(director->shell.clock);
    director_switch_to(director, SCREEN_LAB, open->began);
    return true;
}

void director_watch(Director *director, const Watch *loaded) {
    watch_close(&director->watch, director->shell.speaker);
    director->watch = *loaded;
    run_restart_clock(&director->watch.stage.run, director->shell.clock.frequency,
                      clock_now(director->shell.clock));
    director_switch_to(director, SCREEN_WATCH, director->watch.stage.run.began);
}

/* These give what is to be downloaded first, or 0. */
static Download try_to_watch(Director *director, const char *path) {
    Arena arena = {0};
    Diagnostics diagnostics = {.arena = &arena};
    Watch *watch = ARENA_NEW(&arena, Watch, 1);
    bool is_loaded = watch_load(watch, path, director->shell.game_folder, &diagnostics);
    Download awaited = is_loaded ? 0 : remote_awaited();
    if (is_loaded) director_watch(director, watch);
    if (!is_loaded) shell_announce(&director->shell, "%.190s", diagnostics.items[0].cause);
    if (!awaited) diagnostics_print(&diagnostics, stderr);
    arena_free(&arena);
    return awaited;
}

void director_stop_waiting(Director *director) {
    arena_free(&director->awaited.arena);
    director->awaited = (AwaitedRequest){0};
}

void director_follow_request(Director *director, ScreenRequest request) {
    AwaitedRequest awaited = {.request = request};
    switch (request.kind) {
    case REQUEST_NOTHING: return;
    case REQUEST_PLAY: awaited.download = director_try_to_play(director, request); break;
    case REQUEST_RACE: awaited.download = director_try_to_race(director, request.what); break;
    case REQUEST_REPLAY: awaited.download = try_to_watch(director, request.what); break;
    case REQUEST_EDIT: awaited.download = director_try_to_edit(director, request.what); break;
    case REQUEST_PASTE: director_paste(director); return;
    case REQUEST_LAB: director_open_lab(director, request.lab, 0); break;
    }
    if (awaited.download && request.what)
        awaited.request.what = arena_format(&awaited.arena, "%s", request.what);
    if (awaited.download && request.ghost_path)
        awaited.request.ghost_path = arena_format(&awaited.arena, "%s", request.ghost_path);
    director_stop_waiting(director);
    director->awaited = awaited;
}

void director_rebuild_textures(Director *director) {
    window_drop_frame(&director->shell.window);
    ui_release(&director->shell.ui);
    title_release_textures(&director->title);
    art_release(&director->play.stage.scene.art);
    art_release(&director->play.ghost.stage.scene.art);
    art_release(&director->play.finale.art);
    art_release(&director->watch.stage.scene.art);
    art_release(&director->editor.likeness.art);
    if (director->lab.lab) director->lab.lab->release_textures(director->lab.self);
}

double director_lab_time(const Director *director, Ticks now) {
    return scalar_max(ticks_to_seconds(now - director->lab.began, director->shell.clock.frequency), 0);
}

static const char *subject_of(const Director *director) {
    switch (director->screen) {
    case SCREEN_TITLE: break;
    case SCREEN_PLAY:
    case SCREEN_WATCH: return director_run(director)->level->name;
    case SCREEN_LAB: return director->lab.lab->title;
    case SCREEN_EDITOR:
        return director->editor.work.content ? director->editor.work.content->level.name
                                             : "Waiting for a save";
    }
    return "";
}

static void update_caption(Director *director) {
    char subject[120];
    utf8_printable_into(subject, sizeof subject, subject_of(director));
    char caption[sizeof director->caption];
    snprintf(caption, sizeof caption, "Deltawing%s%s%s (cap %s)", *subject ? ": " : "", subject,
             director->screen != SCREEN_EDITOR ? ""
             : director->editor.work.is_dirty  ? ", edited"
                                               : ", in the editor",
             cap_label(director->shell.display.cap).text);
    if (strcmp(caption, director->caption) == 0) return;
    memcpy(director->caption, caption, sizeof caption);
    SDL_SetWindowTitle(director->shell.window.handle, caption);
}

bool director_is_flying(const Director *director) {
    return director->screen == SCREEN_PLAY && play_is_flying(&director->play, director->shell.cover);
}

bool director_is_typing(const Director *director) {
    return (director->screen == SCREEN_TITLE && title_is_typing(&director->title)) ||
           director->editor.panel.is_typing;
}

/* In flight the pointer is only in the way, and one that is being played with must not leave the window. */
static void update_window(Director *director) {
    Shell *shell = &director->shell;
    const Play *play = &director->play;
    bool is_flying = director_is_flying(director) && !play_is_editing(play);
    bool is_in_play =
        is_flying && (play->input_use.has_clicked || (shell->devices.last_used == DEVICE_MOUSE &&
                                                      play->stage.run.world->players[0].is_docked));
    window_set_mouse(&shell->window, !is_flying, is_in_play);
    window_keep_awake((is_flying || director->screen == SCREEN_WATCH) && !director_is_resting(director));
    window_take_text(director_is_typing(director));
}

Stage *director_begin_frame(Director *director, Ticks now) {
    Shell *shell = &director->shell;
    shell->time = ticks_to_seconds(now - director->began, shell->clock.frequency);
    FrameSample frame = {.real_seconds =
                             ticks_to_seconds(now - director->last_frame, shell->clock.frequency)};
    meter_add_frame(&shell->display.loop_meter, frame);
    director->last_frame = now;
    director_repeat_pad(director, now);
    if (shell_await(shell, director->awaited.download))
        director_follow_request(director, director->awaited.request);
    switch (director->screen) {
    case SCREEN_TITLE: return title_begin_frame(&director->title, shell, now);
    case SCREEN_PLAY: return play_begin_frame(&director->play, shell, now);
    case SCREEN_EDITOR: editor_frame(&director->editor, shell, frame.real_seconds); break;
    case SCREEN_WATCH: watch_frame(&director->watch, shell, now); break;
    case SCREEN_LAB:
        director->lab.lab->frame(director->lab.self, shell, director_lab_time(director, now));
        break;
    }
    return NULL;
}

void director_end_frame(Director *director, Ticks now) {
    Shell *shell = &director->shell;
    if (director->screen == SCREEN_TITLE) title_end_frame(&director->title, shell, now);
    if (director->screen == SCREEN_PLAY) play_end_frame(&director->play, shell);
    if (director->screen == SCREEN_PLAY && director->play.options.is_from_editor) {
        editor_follow_flight(&director->editor, director->play.stage.run.world);
        director_leave_play(director);
    }
    if (shell->cover == COVER_OPTIONS) options_sheet_refresh(&director->options_sheet, shell);
    /* Whoever has left a resting game for another window does not want to go on hearing it. */
    speaker_hold_music(shell->speaker, director_is_resting(director) && !window_is_in_use(&shell->window));
    shell_report_trouble(shell);
    update_caption(director);
    update_window(director);
}

void director_draw(Director *director) {
    Shell *shell = &director->shell;
    if (window_is_hidden(&shell->window)) return;
    director->drawn_at = shell->time;
    window_begin_frame(&shell->window);
    shell->ui.canvas = (Canvas){.renderer = shell->window.renderer, .scale = shell->window.scale};
    shell->written.count = 0;
    shell->ui.written = &shell->written;
    switch (director->screen) {
    case SCREEN_TITLE: title_draw(&director->title, shell); break;
    case SCREEN_PLAY: play_draw(&director->play, shell); break;
    case SCREEN_EDITOR: editor_draw(&director->editor, shell); break;
    case SCREEN_WATCH: watch_draw(&director->watch, shell); break;
    case SCREEN_LAB: director->lab.lab->draw(director->lab.self, shell); break;
    }

    const Diagnostics *problems = playlist_problems(&director->refused);
    if (problems)
        problems_draw(&shell->ui, problems, "This cannot be played until it is mended.   [Esc] close");
    /* The help leaves gaps for a level to show through, where a lab would show scraps of text. */
    if (shell->cover == COVER_HELP && (director->screen == SCREEN_LAB || director->screen == SCREEN_EDITOR))
        ui_dim(&shell->ui, 1);
    if (shell->cover == COVER_HELP && director->screen == SCREEN_LAB)
        lab_help_draw(director->lab.lab, director->lab.self, shell);
    else if (shell->cover == COVER_HELP)
        help_draw(shell);
    if (shell->cover == COVER_OPTIONS) options_sheet_draw(&director->options_sheet, shell);
    notice_draw(&shell->notice, &shell->ui, shell->time);
    window_present(&shell->window);
}

bool director_is_resting(const Director *director) {
    const Shell *shell = &director->shell;
    bool is_held = (director->screen == SCREEN_PLAY && play_is_held(&director->play, shell->cover)) ||
                   (director->screen == SCREEN_WATCH && director->watch.is_paused) ||
                   (director->screen == SCREEN_EDITOR && !editor_is_busy(&director->editor));
    return window_is_hidden(&shell->window) ||
           (is_held && shell->time - shell->last_activity_at > GLIDING_SECONDS);
}

int director_fps(const Director *director, int fps) {
    enum { RESTING_FPS = 15 };
    return director_is_resting(director) && (fps == CAP_OFF || fps > RESTING_FPS) ? RESTING_FPS : fps;
}

bool director_is_still(const Director *director) {
    const Shell *shell = &director->shell;
    return director_is_resting(director) && shell->time - shell->last_activity_at > NOTICING_SECONDS &&
           shell->time - director->drawn_at < LONGEST_STILL_SECONDS;
}

bool director_close(Director *director) {
    director_close_play(director);
    title_close(&director->title, &director->shell);
    close_lab(&director->lab);
    playlist_close(&director->refused);
    director_stop_waiting(director);
    editor_close(&director->editor, &director->shell);
    watch_close(&director->watch, director->shell.speaker);
    shell_close(&director->shell);
    return !director->failed_to_record;
}
