#include "screens/shell/hotkeys.h"

#include "screens/shell/keys.h"
#include "timing/pacer.h"

enum { HICCUP_MILLISECONDS = 700 };

/* A stray finger can drop the game to 5 fps, so every change names the way back. */
static void change_cap(Shell *shell, int cap) {
    int before = keys_for_cap(shell->display.cap) != SDL_SCANCODE_UNKNOWN && shell->display.cap != cap
                     ? shell->display.cap
                     : CAP_VSYNC;
    display_set_cap(&shell->display, cap);
    shell_play(shell, MENU_SOUND_SETTING);
    char way_back[80] = "";
    if (before != cap)
        snprintf(way_back, sizeof way_back, "   [%s] goes back to %s", keys_label(keys_for_cap(before)).text,
                 cap_label(before).text);
    shell_announce(shell, "Frame cap: %s%s%s", cap_label(cap).text, cap > 0 ? " fps" : "", way_back);
}

static void cycle_motion(Shell *shell) {
    static const Motion next[] = {
        [MOTION_FIXED] = MOTION_FRAME, [MOTION_FRAME] = MOTION_DELTA, [MOTION_DELTA] = MOTION_FIXED};
    shell->motion = next[shell->motion];
    meter_mark(&shell->display.game_meter, motion_name(shell->motion));
    shell_play(shell, MENU_SOUND_SETTING);
    shell_announce(shell, "Motion: %s   [%s] goes on to %s", motion_name(shell->motion),
                   keys_label(SDL_SCANCODE_M).text, motion_name(next[shell->motion]));
}

static void cycle_burden(Shell *shell) {
    static const int burdens[] = {0, 30, 120, 400};
    int index = 0;
    while (burdens[index] != shell->burden_milliseconds)
        index++;
    shell->burden_milliseconds = burdens[(index + 1) % COUNT_OF(burdens)];
    meter_mark(&shell->display.game_meter, shell->burden_milliseconds > 0 ? "slow" : "fast");
    if (shell->burden_milliseconds == 0)
        shell_announce(shell, "The machine is at full speed again");
    else
        shell_announce(shell, "Slow machine: every frame takes %d ms longer   [%s] %s",
                       shell->burden_milliseconds, keys_label(SDL_SCANCODE_J).text,
                       index + 2 < COUNT_OF(burdens) ? "slower" : "full speed");
}

static void hiccup(Shell *shell) {
    shell->hiccup_milliseconds = HICCUP_MILLISECONDS;
    meter_mark(&shell->display.game_meter, "hiccup");
    shell_announce(shell, "Hiccup: one frame takes %d ms, and only 250 ms of it count", HICCUP_MILLISECONDS);
}

static void toggle_overlay(Shell *shell, bool *is_shown) {
    *is_shown = !*is_shown;
    shell_play(shell, MENU_SOUND_MOVE);
    *shell->notice = '\0';
    if (!shell->display.shows_panel) shell->burden_milliseconds = 0;
}

bool hotkeys_is_fullscreen(const SDL_Event *event) {
    SDL_Scancode key = keys_pressed(event);
    return key == SDL_SCANCODE_F11 || (key == SDL_SCANCODE_RETURN && event->key.keysym.mod & KMOD_ALT);
}

/* Someone who fires with the / key and slows with Shift is not asking a question. */
static bool asks_for_help(const Shell *shell, const SDL_Event *event) {
    if (event->type != SDL_TEXTINPUT) return keys_pressed(event) == SDL_SCANCODE_F1;
    return strcmp(event->text.text, "?") == 0 &&
           !keys_is_bound(&shell->profile.settings.bindings, shell->latest_key);
}

bool hotkeys_handle(Shell *shell, const SDL_Event *event) {
    Display *display = &shell->display;
    SDL_Scancode key = keys_pressed(event);
    /* Someone who flies with J and K does not want the machine to hiccup. */
    bool is_free = !keys_is_bound(&shell->profile.settings.bindings, key);
    int cap;
    if (event->type == SDL_QUIT)
        shell->should_quit = true;
    else if (keys_cap(key, &cap))
        change_cap(shell, cap);
    else if (hotkeys_is_fullscreen(event))
        shell_choose(shell, SETTING_FULLSCREEN, !shell_setting(shell, SETTING_FULLSCREEN));
    else if (asks_for_help(shell, event))
        shell_cover(shell, shell->cover == COVER_HELP ? COVER_NONE : COVER_HELP);
    else if (key == SDL_SCANCODE_H)
        toggle_overlay(shell, &display->shows_xray);
    else if (key == SDL_SCANCODE_TAB && !(event->key.keysym.mod & (KMOD_ALT | KMOD_GUI)))
        toggle_overlay(shell, &display->shows_panel);
    else if (key == SDL_SCANCODE_M && is_free && (display->shows_xray || display->shows_panel))
        cycle_motion(shell);
    else if (key == SDL_SCANCODE_J && is_free && display->shows_panel)
        cycle_burden(shell);
    else if (key == SDL_SCANCODE_K && is_free && display->shows_panel)
        hiccup(shell);
    else
        return false;
    return true;
}
