#include "screens/director.h"

#include "game/where.h"
#include "platform/counter.h"
#include "run/replay.h"
#include "screens/help.h"
#include "screens/keeper.h"
#include "screens/keys.h"
#include "screens/problems.h"

const Run *director_run(const Director *director) {
    if (director->screen == SCREEN_WATCH) return &director->watch.stage.run;
    return director->play.stage.content ? &director->play.stage.run : &director->title.demo.run;
}

static void close_lab(OpenLab *open) {
    if (open->lab) open->lab->close(open->self);
    arena_free(&open->arena);
    *open = (OpenLab){0};
}

/* The new screen is open already, and began at `now`. */
static void switch_to(Director *director, Screen screen, Ticks now) {
    if (screen != SCREEN_TITLE) title_close(&director->title);
    if (screen != SCREEN_LAB) close_lab(&director->lab);
    if (screen != SCREEN_WATCH) watch_close(&director->watch, &director->shell);
    if (screen != SCREEN_PLAY && director->screen == SCREEN_PLAY)
        play_keep_run(&director->play, &director->shell);
    director->screen = screen;
    director->shell.shows_help = false;
    if (director->began == 0) director->began = director->last_frame = now;
}

bool director_show_title(Director *director) {
    if (!title_open(&director->title, &director->shell)) {
        director->shell.should_quit = true;
        return false;
    }
    switch_to(director, SCREEN_TITLE, director->title.demo.run.began);
    return true;
}

void director_play(Director *director, Playlist playlist, Content *content, Where where) {
    if (director->play.stage.content) play_close(&director->play, &director->shell);
    play_open(&director->play, &director->shell, director->options, playlist, content, where);
    director->options.script = (Script){0};
    switch_to(director, SCREEN_PLAY, director->play.stage.run.began);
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
    open->began = counter_now();
    switch_to(director, SCREEN_LAB, open->began);
    return true;
}

void director_watch(Director *director, const Watch *loaded) {
    watch_close(&director->watch, &director->shell);
    director->watch = *loaded;
    watch_begin(&director->watch, counter_frequency(), counter_now());
    switch_to(director, SCREEN_WATCH, director->watch.stage.run.began);
}

static void try_to_watch(Director *director, const char *path) {
    Arena arena = {0};
    Diagnostics diagnostics = {.arena = &arena};
    Watch *watch = ARENA_NEW(&arena, Watch, 1);
    if (watch_load(watch, path, director->shell.game_folder, &diagnostics))
        director_watch(director, watch);
    else
        shell_announce(&director->shell, "%.80s", diagnostics.items[0].cause);
    diagnostics_print(&diagnostics, stderr);
    arena_free(&arena);
}

static void watch_last_run(Director *director) {
    Arena arena = {0};
    const char *path = keeper_last_run_path(&arena);
    if (path && disk_stamp(path).kind != DISK_MISSING)
        try_to_watch(director, path);
    else
        shell_announce(&director->shell, "Play a level, and it will be kept here to watch");
    arena_free(&arena);
}

static double lab_time(const Director *director, Ticks now) {
    return scalar_max(ticks_to_seconds(now - director->lab.began, counter_frequency()), 0);
}

static void try_to_play(Director *director, const char *what) {
    Playlist playlist;
    Content *content =
        playlist_open(&playlist, what, director->shell.game_folder) ? playlist_load(&playlist, 0) : NULL;
    playlist_close(&director->refused);
    if (content)
        director_play(director, playlist, content, where_start(&content->level));
    else
        director->refused = playlist;
}

static void rebuild_textures(Director *director) {
    window_drop_frame(&director->shell.window);
    ui_release(&director->shell.ui);
    art_release(&director->title.demo.scene.art);
    art_release(&director->play.stage.scene.art);
    art_release(&director->watch.stage.scene.art);
    if (director->lab.lab) director->lab.lab->release_textures(director->lab.self);
}

/* Help, or the problems of a mod that would not load, are closed before anything under them hears a key. */
static bool dismiss_overlay(Director *director, const SDL_Event *event) {
    SDL_Scancode key = keys_pressed(event);
    if (key != SDL_SCANCODE_ESCAPE && key != SDL_SCANCODE_RETURN && event->type != SDL_MOUSEBUTTONDOWN)
        return false;
    if (director->shell.shows_help)
        director->shell.shows_help = false;
    else if (playlist_problems(&director->refused))
        playlist_close(&director->refused);
    else
        return false;
    return true;
}

static void handle_on_title(Director *director, const SDL_Event *event) {
    TitleChoice choice = title_handle(&director->title, &director->shell, event);
    switch (choice.kind) {
    case CHOSE_NOTHING: break;
    case CHOSE_PLAY: try_to_play(director, choice.what); break;
    case CHOSE_LAST_RUN: watch_last_run(director); break;
    case CHOSE_LAB: director_open_lab(director, choice.lab, 0); break;
    }
}

static void handle_on_screen(Director *director, const SDL_Event *event, Ticks now) {
    switch (director->screen) {
    case SCREEN_TITLE: handle_on_title(director, event); break;
    case SCREEN_PLAY:
        play_handle(&director->play, &director->shell, event, now);
        if (director->play.wants_title) director_show_title(director);
        break;
    case SCREEN_WATCH:
    case SCREEN_LAB:
        if (keys_pressed(event) == SDL_SCANCODE_ESCAPE)
            director_show_title(director);
        else if (director->screen == SCREEN_WATCH)
            watch_handle(&director->watch, &director->shell, event);
        break;
    }
}

void director_handle(Director *director, const SDL_Event *event, Ticks now) {
    Shell *shell = &director->shell;
    if (dismiss_overlay(director, event)) return;
    const OpenLab *open = &director->lab;
    if (open->lab && open->lab->handle(open->self, shell, event, lab_time(director, now))) return;
    if (shell_handle(shell, event)) return;
    if (event->type == SDL_RENDER_DEVICE_RESET) {
        rebuild_textures(director);
    } else if (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT) {
        if (event->type == SDL_DROPFILE)
            (replay_is_file(event->drop.file) ? try_to_watch : try_to_play)(director, event->drop.file);
        SDL_free(event->drop.file);
    } else {
        handle_on_screen(director, event, now);
    }
}

static const char *subject_of(const Director *director) {
    switch (director->screen) {
    case SCREEN_TITLE: break;
    case SCREEN_PLAY:
    case SCREEN_WATCH: return director_run(director)->level->name;
    case SCREEN_LAB: return director->lab.lab->title;
    }
    return "";
}

static void update_caption(Director *director) {
    char caption[sizeof director->caption];
    snprintf(caption, sizeof caption, "Deltawing%s%.120s (cap %s)", *subject_of(director) ? ": " : "",
             subject_of(director), cap_label(director->shell.display.cap).text);
    if (strcmp(caption, director->caption) == 0) return;
    memcpy(director->caption, caption, sizeof caption);
    SDL_SetWindowTitle(director->shell.window.handle, caption);
}

void director_frame(Director *director, Ticks now) {
    Shell *shell = &director->shell;
    shell->time = ticks_to_seconds(now - director->began, counter_frequency());
    FrameSample frame = {.real_seconds = ticks_to_seconds(now - director->last_frame, counter_frequency())};
    meter_add_frame(&shell->display.loop_meter, frame);
    director->last_frame = now;
    switch (director->screen) {
    case SCREEN_TITLE: title_frame(&director->title, shell, now); break;
    case SCREEN_PLAY: play_frame(&director->play, shell, now); break;
    case SCREEN_WATCH: watch_frame(&director->watch, shell, now); break;
    case SCREEN_LAB: director->lab.lab->frame(director->lab.self, shell, lab_time(director, now)); break;
    }
    update_caption(director);
}

void director_draw(Director *director) {
    Shell *shell = &director->shell;
    if (window_is_hidden(&shell->window)) return;
    window_begin_frame(&shell->window);
    shell->ui.canvas = (Canvas){.renderer = shell->window.renderer, .scale = shell->window.scale};
    switch (director->screen) {
    case SCREEN_TITLE: title_draw(&director->title, shell); break;
    case SCREEN_PLAY: play_draw(&director->play, shell); break;
    case SCREEN_WATCH: watch_draw(&director->watch, shell); break;
    case SCREEN_LAB: director->lab.lab->draw(director->lab.self, shell); break;
    }

    const Diagnostics *problems = playlist_problems(&director->refused);
    if (problems)
        problems_draw(&shell->ui, problems, "This cannot be played until it is mended.   [Esc] close");
    if (shell->shows_help) help_draw(&shell->ui);
    shell_draw_notice(shell);
    window_present(&shell->window);
}

bool director_is_resting(const Director *director) {
    return window_is_hidden(&director->shell.window) ||
           (director->screen == SCREEN_PLAY && play_is_held(&director->play, &director->shell));
}

bool director_close(Director *director) {
    if (director->play.stage.content) play_close(&director->play, &director->shell);
    title_close(&director->title);
    close_lab(&director->lab);
    playlist_close(&director->refused);
    watch_close(&director->watch, &director->shell);
    shell_close(&director->shell);
    return !director->play.failed_to_record;
}
