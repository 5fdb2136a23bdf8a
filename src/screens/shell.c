#include "screens/shell.h"

#include "screens/keys.h"
#include "timing/pacer.h"

#define NOTICE_SECONDS 3.5

enum { NOTICE_Y = 22, NOTICE_Y_BELOW_PANEL = 128, HICCUP_MILLISECONDS = 700 };

bool shell_open(Shell *shell, const char *game_folder, PictureStyle picture, Diagnostics *diagnostics) {
    static const char *const sounds[MENU_SOUND_COUNT] = {"sounds/menu-move.wav", "sounds/menu-choose.wav",
                                                         "sounds/cap.wav", "music/title.ogg"};
    *shell = (Shell){.game_folder = game_folder};
    FileSet files = file_set_open(&shell->arena, NULL, game_folder);
    if (!ui_open(&shell->ui, &files, diagnostics)) return false;
    if (!window_open(&shell->window, VIEW_WIDTH, SCREEN_HEIGHT, diagnostics)) return false;
    window_set_picture(&shell->window, picture);
    const Image *icon = &shell->ui.art.images[UI_WINDOW_ICON];
    window_set_icon(&shell->window, icon->rgba, icon->width, icon->height);

    for (int i = 0; i < MENU_SOUND_COUNT; i++)
        shell->sounds[i] = (Sound){sounds[i], file_set_read(&files, sounds[i]).bytes};
    shell->speaker = speaker_open(&shell->arena);
    shell_set_muted(shell, false);
    return true;
}

void shell_close(Shell *shell) {
    speaker_close(shell->speaker);
    ui_close(&shell->ui);
    window_close(&shell->window);
    arena_free(&shell->arena);
}

void shell_set_muted(Shell *shell, bool is_muted) {
    shell->is_muted = is_muted;
    speaker_set_volume(shell->speaker, !is_muted, !is_muted);
}

void shell_play(const Shell *shell, MenuSound sound) {
    speaker_play(shell->speaker, &shell->sounds[sound], 0, false);
}

void shell_announce(Shell *shell, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(shell->notice, sizeof shell->notice, format, arguments);
    va_end(arguments);
    shell->notice_time = shell->time;
}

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

bool shell_handle(Shell *shell, const SDL_Event *event) {
    Display *display = &shell->display;
    SDL_Scancode key = keys_pressed(event);
    bool asks_for_help =
        key == SDL_SCANCODE_F1 || (event->type == SDL_TEXTINPUT && strcmp(event->text.text, "?") == 0);
    int cap;
    if (event->type == SDL_QUIT)
        shell->should_quit = true;
    else if (keys_cap(key, &cap))
        change_cap(shell, cap);
    else if (key == SDL_SCANCODE_F11 || (key == SDL_SCANCODE_RETURN && event->key.keysym.mod & KMOD_ALT))
        window_set_fullscreen(&shell->window,
                              !(SDL_GetWindowFlags(shell->window.handle) & SDL_WINDOW_FULLSCREEN));
    else if (asks_for_help)
        shell->shows_help = !shell->shows_help;
    else if (key == SDL_SCANCODE_H)
        toggle_overlay(shell, &display->shows_xray);
    else if (key == SDL_SCANCODE_TAB && !(event->key.keysym.mod & (KMOD_ALT | KMOD_GUI)))
        toggle_overlay(shell, &display->shows_panel);
    else if (key == SDL_SCANCODE_M && (display->shows_xray || display->shows_panel))
        cycle_motion(shell);
    else if (key == SDL_SCANCODE_J && display->shows_panel)
        cycle_burden(shell);
    else if (key == SDL_SCANCODE_K && display->shows_panel)
        hiccup(shell);
    else
        return false;
    return true;
}

void shell_draw_notice(const Shell *shell) {
    const Ui *ui = &shell->ui;
    double opacity = scalar_min((NOTICE_SECONDS - (shell->time - shell->notice_time)) * 4, 1);
    if (!*shell->notice || opacity <= 0) return;
    double y = shell->display.shows_panel ? NOTICE_Y_BELOW_PANEL : NOTICE_Y;
    double half = floor(ui_key_line_width(ui, FONT_TEXT, shell->notice) / 2.0) + 10;
    ui_frame(ui, UI_HIGHLIGHT, box_at(VIEW_WIDTH / 2.0 - half, y - 5, 2 * half, 18), opacity);
    ui_key_line(ui, (Style){FONT_TEXT, colour_faded(COLOUR_WHITE, opacity), ALIGN_CENTRE},
                vec2(VIEW_WIDTH / 2.0, y), shell->notice);
}
