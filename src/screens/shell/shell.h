/* What all screens share: the window, the pads, the sound, the profile, and a line of news. */
#ifndef SCREENS_SHELL_SHELL_H
#define SCREENS_SHELL_SHELL_H

#include "files/remote.h"
#include "platform/window.h"
#include "profile/profile.h"
#include "screens/input/devices.h"
#include "screens/shell/notice.h"
#include "screens/stage/display.h"
#include "timing/clock.h"
#include "view/speaker.h"

typedef enum {
    MENU_SOUND_MOVE,
    MENU_SOUND_CHOOSE,
    MENU_SOUND_BACK,
    MENU_SOUND_REFUSE,
    MENU_SOUND_SETTING,
    MENU_SOUND_TALLY,
    MENU_SOUND_HIGH_SCORE,
    MENU_SOUND_MEDAL,
    MENU_MUSIC,
    MENU_SOUND_COUNT
} MenuSound;

/* A sheet that lies over whatever screen is up, and holds a game still. */
typedef enum { COVER_NONE, COVER_HELP, COVER_OPTIONS } Cover;

typedef struct {
    Arena arena;
    const char *game_folder;
    Clock clock; /* the real counter, unless a picture or a test has put another here */
    Window window;
    Devices devices;
    Ui ui;
    Speaker *speaker;
    Sound sounds[MENU_SOUND_COUNT];
    Profile profile;

    Display display;
    Motion motion;
    int lag_milliseconds;    /* of idle work in every frame, to show a slow machine */
    int hiccup_milliseconds; /* the same, for the next frame alone */
    Cover cover, earlier_cover;
    bool should_quit;

    double time; /* real seconds, for whatever is animated outside the game */
    double covered_at;
    double last_activity_at; /* when the player last did anything, or was told anything */
    Notice notice;
    TextBoxes written;
} Shell;

/* Close it even if this fails. */
bool shell_open(Shell *shell, const char *game_folder, Diagnostics *diagnostics);
void shell_close(Shell *shell);

void shell_follow_sound_device(Shell *shell, const SDL_AudioDeviceEvent *event);

int shell_setting(const Shell *shell, Setting setting);
void shell_choose(Shell *shell, Setting setting, int value);   /* and saves it */
void shell_override(Shell *shell, Setting setting, int value); /* for this run only */

/* The timing panel's keys can make the machine seem slow. This is a real delay, as a slow frame would be. */
void shell_simulate_lag(Shell *shell);

void shell_cover(Shell *shell, Cover cover);
void shell_close_help(Shell *shell); /* back to the options, if it was opened over them */
void shell_sound(const Shell *shell, MenuSound sound);

/* A line that shows for a few seconds. In the second, what is in brackets is drawn as a key. */
void shell_announce(Shell *shell, const char *format, ...) __attribute__((format(printf, 2, 3)));
void shell_announce_keys(Shell *shell, const char *format, ...) __attribute__((format(printf, 2, 3)));
void shell_announce_overload(Shell *shell);

/* A browser draws no faster than its display. The announcement says so, and `then`, which may name a key. */
bool shell_cap_is_out_of_reach(const Shell *shell);
void shell_announce_cap(Shell *shell, const char *then);

/* Call every frame. True once it has come; until then, the player is told how far it has got. */
bool shell_await(Shell *shell, Download download);

/* Tells the player, and stderr, of whatever has gone wrong with the profile since the last call. */
void shell_report_trouble(Shell *shell);

#endif
