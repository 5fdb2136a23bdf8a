/* Routes each event to whoever is in front: a page that wants raw keys, a lab, the keys that work everywhere,
 * a cover, and then the screen. */
#include "screens/director.h"

#include "screens/shell/keys.h"

/* Pads that were plugged in before the game started are no news. */
#define STARTING_SECONDS 1.0

static bool is_listening(const Director *director) {
    return director->shell.cover == COVER_OPTIONS && director->options_sheet.controls.is_listening;
}

/* Binding a key and typing a name both need the keys that otherwise work everywhere. */
static bool takes_raw_keys(const Director *director, const SDL_Event *event) {
    bool is_naming = director->screen == SCREEN_TITLE && director->title.page == PAGE_NAME;
    return (event->type == SDL_KEYDOWN || event->type == SDL_TEXTINPUT) &&
           (is_listening(director) || is_naming);
}

/* Help, or the problems of a mod that would not load, are closed before anything under them hears a key. */
static bool dismiss_overlay(Director *director, const SDL_Event *event) {
    SDL_Scancode key = keys_pressed(event);
    if (key != SDL_SCANCODE_ESCAPE && key != SDL_SCANCODE_RETURN && event->type != SDL_MOUSEBUTTONDOWN)
        return false;
    if (director->shell.cover == COVER_HELP)
        shell_cover(&director->shell, COVER_NONE);
    else if (playlist_problems(&director->refused))
        playlist_close(&director->refused);
    else
        return false;
    shell_play(&director->shell, MENU_SOUND_BACK);
    return true;
}

static void handle_on_screen(Director *director, const SDL_Event *event, Ticks now) {
    Shell *shell = &director->shell;
    switch (director->screen) {
    case SCREEN_TITLE:
        if (shell->cover == COVER_NONE)
            director_grant(director, title_handle(&director->title, shell, event));
        break;
    case SCREEN_PLAY:
        play_handle(&director->play, shell, event, now);
        if (director->play.wants_title) director_leave_play(director);
        break;
    case SCREEN_WATCH:
    case SCREEN_LAB:
        if (keys_pressed(event) == SDL_SCANCODE_ESCAPE)
            director_show_title(director);
        else if (director->screen == SCREEN_WATCH)
            watch_handle(&director->watch, shell, event);
        break;
    }
}

static void route(Director *director, const SDL_Event *event, Ticks now) {
    Shell *shell = &director->shell;
    const OpenLab *open = &director->lab;
    shell->stirred_at = shell->time;
    if (dismiss_overlay(director, event)) return;
    if (open->lab && open->lab->handle(open->self, shell, event, director_lab_time(director, now))) return;
    if (!takes_raw_keys(director, event) && shell_handle(shell, event)) return;

    /* A game under the options still hears of releases, and of losing the focus. */
    bool had_options = shell->cover == COVER_OPTIONS;
    handle_on_screen(director, event, now);
    if (had_options)
        options_sheet_handle(&director->options_sheet, shell, event);
    else if (shell->cover == COVER_OPTIONS)
        options_sheet_open(&director->options_sheet, shell);
}

static PadContext pad_context(const Director *director) {
    if (director->screen != SCREEN_PLAY) return PAD_IN_MENU;
    if (play_is_flying(&director->play, &director->shell)) return PAD_IN_FLIGHT;
    return director->play.phase == PLAY_PAUSED ? PAD_IN_PAUSE : PAD_IN_MENU;
}

static void route_all(Director *director, KeyEvents keys, Ticks now) {
    for (int i = 0; i < keys.count; i++)
        route(director, &keys.items[i], now);
}

static void handle_pad(Director *director, PadEvent pad, Ticks now) {
    Shell *shell = &director->shell;
    shell->stirred_at = shell->time;
    if (pad.down || vec2_length(pad.stick) > 0.5) shell->touched = TOUCH_PAD;
    if (pad.kind == PAD_ADDED && shell->time > STARTING_SECONDS)
        shell_announce(shell, "Pad %d is ready", pad.pad + 1);
    if (pad.kind == PAD_REMOVED) {
        shell_announce(shell, "Pad %d has been unplugged", pad.pad + 1);
        shell->touched = TOUCH_KEYS;
    }
    PadContext context = pad_context(director);
    if (director->screen == SCREEN_PLAY) play_handle_pad(&director->play, shell, pad, now);
    if (is_listening(director))
        controls_sheet_handle_pad(&director->options_sheet.controls, shell, pad);
    else
        route_all(director, pad_keys_translate(&director->pad_keys, pad, context, shell->time), now);
}

void director_repeat_pad(Director *director, Ticks now) {
    route_all(director, pad_keys_repeat(&director->pad_keys, pad_context(director), director->shell.time),
              now);
}

static bool is_from_joystick(const SDL_Event *event) {
    return event->type >= SDL_JOYAXISMOTION && event->type < SDL_FINGERDOWN;
}

/* The right button goes back. Labs have their own uses for it, so there the strip's "Esc" can be clicked. */
static bool is_click_for_escape(const Director *director, const SDL_Event *event) {
    enum { ESCAPE_WIDTH = 70 };
    if (event->type != SDL_MOUSEBUTTONDOWN) return false;
    if (director->screen != SCREEN_LAB) return event->button.button == SDL_BUTTON_RIGHT;
    return box_contains(box_at(0, VIEW_HEIGHT, ESCAPE_WIDTH, HUD_HEIGHT),
                        window_logical_point(&director->shell.window, event->button.x, event->button.y));
}

void director_handle(Director *director, const SDL_Event *event, Ticks now) {
    Shell *shell = &director->shell;
    if (event->type == SDL_KEYDOWN) shell->touched = TOUCH_KEYS;
    if (event->type == SDL_MOUSEBUTTONDOWN) shell->touched = TOUCH_MOUSE;

    if (is_from_joystick(event)) {
        PadEvent pad = pads_handle(&shell->pads, event, shell_setting(shell, SETTING_DEAD_ZONE) / 100.0);
        if (pad.kind != PAD_NOTHING) handle_pad(director, pad, now);
    } else if (event->type == SDL_RENDER_DEVICE_RESET) {
        director_rebuild_textures(director);
    } else if (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT) {
        if (event->type == SDL_DROPFILE) director_open_file(director, event->drop.file);
        SDL_free(event->drop.file);
    } else if (is_click_for_escape(director, event)) {
        route(director,
              &(SDL_Event){
                  .key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym.scancode = SDL_SCANCODE_ESCAPE}},
              now);
    } else {
        route(director, event, now);
    }
}
