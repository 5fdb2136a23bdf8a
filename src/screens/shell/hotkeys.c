#include "screens/shell/hotkeys.h"

#include "screens/input/keys.h"
#include "timing/pacer.h"

/* A stray finger can drop the game to 5 fps, so every change names the way back. */
static void change_cap(Shell *shell, int cap) {
    int before = keys_for_cap(shell->display.cap) != SDL_SCANCODE_UNKNOWN && shell->display.cap != cap
                     ? shell->display.cap
                     : CAP_VSYNC;
    display_set_cap(&shell->display, cap);
    shell_sound(shell, MENU_SOUND_SETTING);
    char way_back[80] = "";
    if (before != cap)
        snprintf(way_back, sizeof way_back, "   [%s] goes back to %s", keys_label(keys_for_cap(before)).text,
                 cap_label(before).text);
    shell_announce_cap(shell, way_back);
}

bool hotkeys_is_fullscreen(const SDL_Event *event) {
    SDL_Scancode key = keys_pressed(event);
    return key == SDL_SCANCODE_F11 || (key == SDL_SCANCODE_RETURN && event->key.keysym.mod & KMOD_ALT);
}

/* SDL names a key by what it gives without Shift. The ? is on the / key; or, on most of Europe's layouts, on
 * the key after 0 when that is no minus; or on AZERTY's comma. */
static bool is_question_mark(SDL_Keysym key) {
    bool is_its_key =
        key.sym == SDLK_SLASH || (key.scancode == SDL_SCANCODE_M && key.sym == SDLK_COMMA) ||
        (key.scancode == SDL_SCANCODE_MINUS && key.sym != SDLK_MINUS && key.sym != SDLK_RIGHTPAREN);
    return is_its_key && key.mod & KMOD_SHIFT;
}

/* Someone who fires with the / key and slows with Shift is not asking a question. */
static bool asks_for_help(const Shell *shell, const SDL_Event *event) {
    SDL_Scancode key = keys_pressed(event);
    return key == SDL_SCANCODE_F1 || (key != SDL_SCANCODE_UNKNOWN && is_question_mark(event->key.keysym) &&
                                      !keys_is_bound(&shell->profile.settings.bindings, key));
}

bool hotkeys_handle(Shell *shell, const SDL_Event *event) {
    int cap;
    if (event->type == SDL_QUIT)
        shell->should_quit = true;
    else if (keys_cap(keys_pressed(event), &cap))
        change_cap(shell, cap);
    else if (hotkeys_is_fullscreen(event))
        shell_choose(shell, SETTING_FULLSCREEN, !shell_setting(shell, SETTING_FULLSCREEN));
    else if (asks_for_help(shell, event) && shell->cover == COVER_HELP)
        shell_close_help(shell);
    else if (asks_for_help(shell, event))
        shell_cover(shell, COVER_HELP);
    else
        return false;
    return true;
}
