#include "screens/director.h"

#include "game/where.h"
#include "platform/counter.h"
#include "screens/help.h"
#include "screens/keys.h"
#include "screens/problems.h"

const Run *director_run(const Director *director) {
    return director->play.stage.content ? &director->play.stage.run : &director->title.demo.run;
}

static void start_clock(Director *director, Ticks now) {
    if (director->began == 0) director->began = director->last_frame = now;
}

bool director_show_title(Director *director) {
    director->is_playing = false;
    if (!title_open(&director->title, &director->shell)) return false;
    start_clock(director, director->title.demo.run.began);
    return true;
}

void director_play(Director *director, Playlist playlist, Content *content, Where where) {
    if (director->play.stage.content) play_close(&director->play, &director->shell);
    title_close(&director->title);
    play_open(&director->play, &director->shell, director->options, playlist, content, where);
    director->options.script = (Script){0};
    director->shell.shows_help = false;
    director->is_playing = true;
    start_clock(director, director->play.stage.run.began);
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

void director_handle(Director *director, const SDL_Event *event, Ticks now) {
    Shell *shell = &director->shell;
    const char *what;
    if (shell_handle(shell, event) || dismiss_overlay(director, event)) return;
    if (event->type == SDL_RENDER_DEVICE_RESET) {
        rebuild_textures(director);
    } else if (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT) {
        if (event->type == SDL_DROPFILE) try_to_play(director, event->drop.file);
        SDL_free(event->drop.file);
    } else if (director->is_playing) {
        play_handle(&director->play, shell, event, now);
        if (director->play.wants_title && !director_show_title(director)) shell->should_quit = true;
    } else if (title_handle(&director->title, shell, event, &what)) {
        try_to_play(director, what);
    }
}

static void update_caption(Director *director) {
    char caption[sizeof director->caption];
    snprintf(caption, sizeof caption, "Deltawing%s%.120s (cap %s)", director->is_playing ? ": " : "",
             director->is_playing ? director_run(director)->level->name : "",
             cap_label(director->shell.display.cap).text);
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
    if (director->is_playing)
        play_frame(&director->play, shell, now);
    else
        title_frame(&director->title, shell, now);
    update_caption(director);
}

void director_draw(Director *director) {
    Shell *shell = &director->shell;
    if (window_is_hidden(&shell->window)) return;
    window_begin_frame(&shell->window);
    shell->ui.canvas = (Canvas){.renderer = shell->window.renderer, .scale = shell->window.scale};
    if (director->is_playing)
        play_draw(&director->play, shell);
    else
        title_draw(&director->title, shell);

    const Diagnostics *problems = playlist_problems(&director->refused);
    if (problems)
        problems_draw(&shell->ui, problems, "This cannot be played until it is mended.   [Esc] close");
    if (shell->shows_help) help_draw(&shell->ui);
    shell_draw_notice(shell);
    window_present(&shell->window);
}

bool director_is_resting(const Director *director) {
    return window_is_hidden(&director->shell.window) ||
           (director->is_playing && play_is_held(&director->play, &director->shell));
}

void director_close(Director *director) {
    if (director->play.stage.content) play_close(&director->play, &director->shell);
    title_close(&director->title);
    playlist_close(&director->refused);
    shell_close(&director->shell);
}
