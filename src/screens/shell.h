/* What all screens share: the window, the sound, the loop's settings, and the keys that work everywhere. */
#ifndef SCREENS_SHELL_H
#define SCREENS_SHELL_H

#include "platform/window.h"
#include "screens/display.h"
#include "view/speaker.h"

typedef enum {
    MENU_SOUND_MOVE,
    MENU_SOUND_CHOOSE,
    MENU_SOUND_SETTING,
    MENU_MUSIC,
    MENU_SOUND_COUNT
} MenuSound;

typedef struct {
    Arena arena;
    const char *game_folder;
    Window window;
    Ui ui;
    Speaker *speaker;
    Sound sounds[MENU_SOUND_COUNT];
    bool is_muted;

    Display display;
    Motion motion;
    int burden_milliseconds; /* of idle work in every frame, to show a slow machine */
    int hiccup_milliseconds; /* the same, for the next frame alone */
    bool shows_help;
    bool should_quit;

    double time; /* real seconds, for whatever is animated outside the game */
    char notice[200];
    double notice_time;
} Shell;

/* Close it even if this fails. */
bool shell_open(Shell *shell, const char *game_folder, PictureStyle picture, Diagnostics *diagnostics);
void shell_close(Shell *shell);

/* True when the event was one of those that work everywhere. */
bool shell_handle(Shell *shell, const SDL_Event *event);

void shell_set_muted(Shell *shell, bool is_muted);
void shell_play(const Shell *shell, MenuSound sound);

/* A line that shows for a few seconds. What is in brackets is drawn as a key. */
void shell_announce(Shell *shell, const char *format, ...) __attribute__((format(printf, 2, 3)));
void shell_draw_notice(const Shell *shell);

#endif
