#include "screens/shell/overlay_keys.h"

#include "screens/input/keys.h"

enum { HICCUP_MILLISECONDS = 700 };

static void cycle_motion(Shell *shell) {
    shell->motion = keys_next_motion(shell->motion);
    meter_mark(&shell->display.game_meter, motion_name(shell->motion));
    shell_sound(shell, MENU_SOUND_SETTING);
    shell_announce_keys(shell, "Motion: %s   [%s] goes on to %s", motion_name(shell->motion),
                        keys_label(SDL_SCANCODE_M).text, motion_name(keys_next_motion(shell->motion)));
}

static void cycle_lag(Shell *shell) {
    static const int lags[] = {0, 30, 120, 400};
    int index = 0;
    while (lags[index] != shell->lag_milliseconds)
        index++;
    shell->lag_milliseconds = lags[(index + 1) % COUNT_OF(lags)];
    meter_mark(&shell->display.game_meter, shell->lag_milliseconds > 0 ? "slow" : "fast");
    if (shell->lag_milliseconds == 0)
        shell_announce(shell, "The machine is at full speed again");
    else
        shell_announce_keys(shell, "Slow machine: every frame takes %d ms longer   [%s] %s",
                            shell->lag_milliseconds, keys_label(SDL_SCANCODE_J).text,
                            index + 2 < COUNT_OF(lags) ? "slower" : "full speed");
}

static void hiccup(Shell *shell) {
    shell->hiccup_milliseconds = HICCUP_MILLISECONDS;
    meter_mark(&shell->display.game_meter, "hiccup");
    shell_announce(shell, "Hiccup: one frame takes %d ms, and only 250 ms of it count", HICCUP_MILLISECONDS);
}

static void change_overlay(Shell *shell, SDL_Scancode key) {
    Display *display = &shell->display;
    if (key == SDL_SCANCODE_H) display->shows_xray = !display->shows_xray;
    if (key == SDL_SCANCODE_TAB)
        display->panel = display->panel == PANEL_FULL ? PANEL_NONE : (Panel)(display->panel + 1);
    shell_sound(shell, MENU_SOUND_MOVE);
    *shell->notice.text = '\0';
    /* The help invites these keys, and would hide what they show. */
    if (shell->cover == COVER_HELP) shell_cover(shell, COVER_NONE);
    if (display->panel == PANEL_NONE) shell->lag_milliseconds = 0;
}

bool overlay_keys_handle(Shell *shell, const SDL_Event *event, bool can_change_motion) {
    Display *display = &shell->display;
    SDL_Scancode key = keys_pressed(event);
    /* Someone who flies with J and K does not want the machine to hiccup. */
    bool is_free = !keys_is_bound(&shell->profile.settings.bindings, key);
    if (key == SDL_SCANCODE_H || key == SDL_SCANCODE_TAB)
        change_overlay(shell, key);
    else if (key == SDL_SCANCODE_M && is_free && can_change_motion && display_has_overlay(display))
        cycle_motion(shell);
    else if (key == SDL_SCANCODE_J && is_free && display->panel != PANEL_NONE)
        cycle_lag(shell);
    else if (key == SDL_SCANCODE_K && is_free && display->panel != PANEL_NONE)
        hiccup(shell);
    else
        return false;
    return true;
}
