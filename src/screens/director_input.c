/* Routes each event to whoever is in front: a page that wants raw keys, a lab, the keys that work everywhere,
 * a cover, and then the screen. */
#include "screens/director.h"

#include "screens/input/keys.h"
#include "screens/labs/common/chrome.h"
#include "screens/shell/hotkeys.h"
#include "screens/shell/overlay_keys.h"
#include "workshop/share_code.h"

/* Pads that were plugged in before the game started are no news. */
#define STARTING_SECONDS 1.0

static bool is_listening(const Director *director) {
    return director->shell.cover == COVER_OPTIONS && director->options_sheet.controls.is_listening;
}

/* Binding a key and typing a name both need the keys that otherwise work everywhere. */
static bool takes_raw_keys(const Director *director, const SDL_Event *event) {
    return (event->type == SDL_KEYDOWN || event->type == SDL_TEXTINPUT) &&
           (is_listening(director) || (director_is_typing(director) && !hotkeys_is_fullscreen(event)));
}

/* Help, or the problems of a mod that would not load, are closed before anything under them hears a key. */
static bool dismiss(Director *director, const SDL_Event *event) {
    Shell *shell = &director->shell;
    bool has_help = shell->cover == COVER_HELP;
    /* A game goes on under the problems, so there the fire key is left to the ship. */
    SDL_Scancode key =
        has_help ? menu_key(&shell->profile.settings.bindings, keys_pressed(event)) : keys_pressed(event);
    if (key != SDL_SCANCODE_ESCAPE && key != SDL_SCANCODE_RETURN && event->type != SDL_MOUSEBUTTONDOWN)
        return false;
    if (has_help)
        shell_close_help(shell);
    else if (playlist_problems(&director->refused))
        playlist_close(&director->refused);
    else
        return false;
    shell_sound(shell, MENU_SOUND_BACK);
    return true;
}

/* Releases get through a cover, or what was held when it came up would stay held. */
static bool is_covered(const Director *director, const SDL_Event *event) {
    return director->shell.cover != COVER_NONE && event->type != SDL_KEYUP &&
           event->type != SDL_MOUSEBUTTONUP;
}

static bool handle_in_lab(Director *director, const SDL_Event *event, Ticks now) {
    const OpenLab *open = &director->lab;
    return open->lab && !is_covered(director, event) &&
           open->lab->handle(open->self, &director->shell, event, director_lab_time(director, now));
}

/* Closing the window is one more way of leaving it, even from a flight. */
static bool handle_in_editor(Director *director, const SDL_Event *event) {
    Editor *editor = &director->editor;
    bool is_kept = event->type == SDL_QUIT && editor->work.is_dirty;
    if (is_kept && director->screen == SCREEN_PLAY) director_return_to_editor(director);
    if (is_kept)
        editor_obey(editor, &director->shell, ORDER_QUIT);
    else if (director->screen == SCREEN_EDITOR && !is_covered(director, event))
        is_kept = editor_handle(editor, &director->shell, event) || editor->request != ORDER_NONE;
    director_obey_editor(director);
    return is_kept;
}

static bool handle_shared_keys(Director *director, const SDL_Event *event) {
    if (takes_raw_keys(director, event)) return false;
    if (hotkeys_handle(&director->shell, event)) return true;
    return director->screen != SCREEN_LAB && director->screen != SCREEN_EDITOR &&
           overlay_keys_handle(&director->shell, event, director->screen != SCREEN_WATCH);
}

static void handle_on_screen(Director *director, const SDL_Event *event, Ticks now) {
    Shell *shell = &director->shell;
    switch (director->screen) {
    case SCREEN_TITLE:
        if (shell->cover == COVER_NONE)
            director_follow_request(director, title_handle(&director->title, shell, event));
        break;
    case SCREEN_PLAY:
        play_handle(&director->play, shell, event, now);
        director_leave_play(director);
        break;
    case SCREEN_EDITOR: break;
    case SCREEN_WATCH:
    case SCREEN_LAB:
        if (keys_pressed(event) == SDL_SCANCODE_ESCAPE)
            director_show_title(director);
        else if (director->screen == SCREEN_WATCH && !is_covered(director, event) &&
                 watch_handle(&director->watch, shell, event) == WATCH_WANTS_RACE)
            director_follow_request(director,
                                    (ScreenRequest){REQUEST_RACE, .what = director->watch.replay.path});
        break;
    }
}

static void route(Director *director, const SDL_Event *event, Ticks now) {
    Shell *shell = &director->shell;
    shell->last_activity_at = shell->time;
    /* Someone who has gone on to something else does not want a level to start when its download ends. */
    if (keys_pressed(event) != SDL_SCANCODE_UNKNOWN || event->type == SDL_MOUSEBUTTONDOWN)
        director_stop_waiting(director);
    if (!hotkeys_is_fullscreen(event) && (dismiss(director, event) || handle_in_lab(director, event, now) ||
                                          handle_in_editor(director, event)))
        return;
    if (handle_shared_keys(director, event)) return;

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
    if (director_is_flying(director)) return PAD_IN_FLIGHT;
    return director->play.phase == PLAY_PAUSED ? PAD_IN_PAUSE : PAD_IN_MENU;
}

static void route_all(Director *director, KeyEvents keys, Ticks now) {
    for (int i = 0; i < keys.count; i++)
        route(director, &keys.items[i], now);
}

static LabKeys lab_keys(const Director *director) {
    const OpenLab *open = &director->lab;
    return open->lab && director->shell.cover == COVER_NONE ? open->lab->keys(open->self, &director->shell)
                                                            : (LabKeys){0};
}

/* A lab's own buttons come before those that every menu has. */
static KeyEvents keys_of_pad(Director *director, PadEvent pad, PadContext context) {
    LabKeys keys = lab_keys(director);
    SDL_Scancode key =
        pad.kind == PAD_BUTTON ? lab_keys_find_button(&keys, pad.button) : SDL_SCANCODE_UNKNOWN;
    if (key != SDL_SCANCODE_UNKNOWN) return (KeyEvents){{keys_event(key, pad.down)}, 1};
    return pad_keys_translate(&director->pad_keys, pad, context, director->shell.time);
}

static void handle_pad(Director *director, PadEvent pad, Ticks now) {
    Shell *shell = &director->shell;
    shell->last_activity_at = shell->time;
    if (pad.down || vec2_length(pad.stick) > 0.5) shell->devices.last_used = DEVICE_PAD;
    if (pad.kind == PAD_ADDED && shell->time > STARTING_SECONDS)
        shell_announce(shell, "Pad %d is ready", pad.pad + 1);
    if (pad.kind == PAD_REMOVED) {
        shell_announce(shell, "Pad %d has been unplugged", pad.pad + 1);
        shell->devices.last_used = DEVICE_KEYS;
    }
    PadContext context = pad_context(director);
    if (director->screen == SCREEN_PLAY) play_handle_pad(&director->play, shell, pad, now);
    if (is_listening(director))
        controls_sheet_handle_pad(&director->options_sheet.controls, shell, pad);
    else
        route_all(director, keys_of_pad(director, pad, context), now);
}

void director_repeat_pad(Director *director, Ticks now) {
    route_all(director, pad_keys_repeat(&director->pad_keys, pad_context(director), director->shell.time),
              now);
}

void director_handle_touch(Director *director, Touch touch, Ticks now) {
    director->shell.devices.last_used = DEVICE_TOUCH;
    if (touch.kind == TOUCH_KEY)
        route_all(director, (KeyEvents){{keys_event((SDL_Scancode)touch.code, touch.down)}, 1}, now);
    else if (director->screen == SCREEN_PLAY)
        play_handle_touch(&director->play, &director->shell, touch, now);
}

static bool is_from_joystick(const SDL_Event *event) {
    return event->type >= SDL_JOYAXISMOTION && event->type < SDL_FINGERDOWN;
}

/* The right button goes back, unless it is being bound or played with. Labs have their own uses for it, so
 * there the keys that are listed can be clicked. */
static SDL_Scancode key_of_click(Director *director, const SDL_Event *event) {
    if (event->type != SDL_MOUSEBUTTONDOWN || director->screen == SCREEN_EDITOR ||
        (is_listening(director) && controls_sheet_wants_click(&director->options_sheet.controls)))
        return SDL_SCANCODE_UNKNOWN;
    if (director->screen != SCREEN_LAB) {
        int button = event->button.button;
        bool is_escape = director->screen == SCREEN_PLAY
                             ? play_click_is_escape(&director->play, &director->shell, button)
                             : button == SDL_BUTTON_RIGHT;
        return is_escape ? SDL_SCANCODE_ESCAPE : SDL_SCANCODE_UNKNOWN;
    }
    LabKeys keys = lab_keys(director);
    const Shell *shell = &director->shell;
    return chrome_key_at(shell, &keys, window_mouse_point(&shell->window, event));
}

/* A page hears of a paste from the browser. */
static bool is_paste(const Director *director, const SDL_Event *event) {
    return keys_shortcut_letter(event) == 'v' && director->screen == SCREEN_TITLE &&
           !director->shell.window.page;
}

bool director_is_for_system(const Director *director, const SDL_Event *event) {
    bool is_ours = hotkeys_is_fullscreen(event) || is_paste(director, event) ||
                   (director->screen == SCREEN_EDITOR && editor_has_shortcut(event));
    return !is_ours && keys_is_shortcut(&director->shell.profile.settings.bindings, event);
}

void director_handle(Director *director, const SDL_Event *event, Ticks now) {
    Shell *shell = &director->shell;
    if (director_is_for_system(director, event)) return;
    SDL_Scancode clicked = key_of_click(director, event);
    devices_track(&shell->devices, event);
    if (is_from_joystick(event)) {
        PadEvent pad =
            pads_handle(&shell->devices.pads, event, shell_setting(shell, SETTING_DEAD_ZONE) / 100.0);
        if (pad.kind != PAD_NOTHING) handle_pad(director, pad, now);
    } else if (event->type == SDL_RENDER_DEVICE_RESET) {
        director_rebuild_textures(director);
    } else if (event->type == SDL_AUDIODEVICEADDED || event->type == SDL_AUDIODEVICEREMOVED) {
        shell_follow_sound_device(shell, &event->adevice);
    } else if (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT) {
        if (event->type == SDL_DROPFILE || share_code_find(event->drop.file))
            director_open_file(director, event->drop.file);
        SDL_free(event->drop.file);
    } else if (is_paste(director, event)) {
        director_paste(director);
    } else if (clicked != SDL_SCANCODE_UNKNOWN) {
        route_all(director, (KeyEvents){{keys_event(clicked, true), keys_event(clicked, false)}, 2}, now);
    } else {
        route(director, event, now);
    }
}
