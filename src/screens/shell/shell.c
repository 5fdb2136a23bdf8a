#include "screens/shell/shell.h"

#include "platform/counter.h"
#include "platform/folders.h"
#include "platform/system.h"
#include "run/script.h"
#include "screens/input/keys.h"
#include "timing/pacer.h"

static Ticks read_counter(void *context) {
    (void)context;
    return counter_now();
}

bool shell_open(Shell *shell, const char *game_folder, Diagnostics *diagnostics) {
    static const char *const sounds[MENU_SOUND_COUNT] = {"sounds/menu-move.wav",  "sounds/menu-choose.wav",
                                                         "sounds/menu-back.wav",  "sounds/menu-refuse.wav",
                                                         "sounds/cap.wav",        "sounds/tally.wav",
                                                         "sounds/high-score.wav", "sounds/campaign/medal.wav",
                                                         "music/title.ogg"};
    *shell = (Shell){.game_folder = game_folder, .clock = {read_counter, NULL, counter_frequency()}};
    FileSet files = file_set_open(&shell->arena, NULL, game_folder);
    if (!ui_open(&shell->ui, &files, diagnostics)) return false;
    if (!window_open(&shell->window, VIEW_WIDTH, SCREEN_HEIGHT, diagnostics)) return false;
    shell->ui.canvas = (Canvas){.renderer = shell->window.renderer, .scale = 1};
    const Image *icon = &shell->ui.art.images[UI_WINDOW_ICON];
    window_set_icon(&shell->window, icon->rgba, icon->width, icon->height);
    pads_open(&shell->devices.pads);

    for (int i = 0; i < MENU_SOUND_COUNT; i++) {
        File file = file_set_read(&files, sounds[i]);
        shell->sounds[i] = (Sound){file.path, file.bytes, .is_late = file.is_late};
    }
    int hushed = system_hush_errors(); /* with no sound card, ALSA prints eight lines of its own */
    shell->speaker = speaker_open(&shell->arena);
    system_restore_errors(hushed);
    profile_open(&shell->profile, folders_user(&shell->arena));
    for (int setting = 0; setting < SETTING_COUNT; setting++)
        shell_override(shell, (Setting)setting, shell_setting(shell, (Setting)setting));
    /* The first cap is no change, to be marked on a graph. */
    shell->display = (Display){.cap = shell->display.cap};
    return true;
}

void shell_close(Shell *shell) {
    shell_report_trouble(shell);
    speaker_close(shell->speaker);
    pads_close(&shell->devices.pads);
    ui_close(&shell->ui);
    window_close(&shell->window);
    arena_free(&shell->arena);
}

void shell_follow_sound_device(Shell *shell, const SDL_AudioDeviceEvent *event) {
    int hushed = system_hush_errors();
    if (!event->iscapture) speaker_connect(shell->speaker, event->type == SDL_AUDIODEVICEREMOVED);
    system_restore_errors(hushed);
}

int shell_setting(const Shell *shell, Setting setting) {
    return shell->profile.settings.values[setting];
}

/* Curved, so that the steps sound even; and no more so, or the lowest would round to the mixer's silence. */
static double loudness(const Shell *shell, Setting volume) {
    double share = shell_setting(shell, SETTING_MUTE) ? 0 : shell_setting(shell, volume) / 100.0;
    return share * sqrt(share);
}

static int cap_of_choice(int choice) {
    char word[WORD_LIMIT];
    int cap = CAP_VSYNC;
    field_choice(setting_field(SETTING_CAP), choice, word);
    cap_parse(word, true, &cap);
    return cap;
}

void shell_override(Shell *shell, Setting setting, int value) {
    shell->profile.settings.values[setting] = value;
    switch (setting) {
    case SETTING_EFFECTS:
    case SETTING_MUSIC:
    case SETTING_MUTE:
        speaker_set_volume(shell->speaker, loudness(shell, SETTING_EFFECTS), loudness(shell, SETTING_MUSIC));
        break;
    case SETTING_FULLSCREEN: window_set_fullscreen(&shell->window, value); break;
    case SETTING_PICTURE: window_set_picture(&shell->window, (PictureStyle)value); break;
    case SETTING_CAP: display_set_cap(&shell->display, cap_of_choice(value)); break;
    case SETTING_SHAKE: shell->ui.spares_shake = !value; break;
    case SETTING_FLASHES: shell->ui.spares_flashes = !value; break;
    case SETTING_DIFFICULTY:
    case SETTING_SPEED:
    case SETTING_AUTOFIRE:
    case SETTING_AUTO_GUARD:
    case SETTING_RUMBLE:
    case SETTING_DEAD_ZONE: break; /* these are looked up when they are needed */
    }
}

void shell_choose(Shell *shell, Setting setting, int value) {
    profile_set(&shell->profile, setting, value);
    shell_override(shell, setting, value);
}

void shell_simulate_lag(Shell *shell) {
    int milliseconds = shell->lag_milliseconds + shell->hiccup_milliseconds;
    if (milliseconds > 0) SDL_Delay((Uint32)milliseconds);
    shell->hiccup_milliseconds = 0;
}

void shell_cover(Shell *shell, Cover cover) {
    shell->earlier_cover = shell->cover;
    shell->cover = cover;
    shell->covered_at = shell->time;
}

void shell_close_help(Shell *shell) {
    shell_cover(shell, shell->earlier_cover == COVER_OPTIONS ? COVER_OPTIONS : COVER_NONE);
}

void shell_sound(const Shell *shell, MenuSound sound) {
    speaker_play(shell->speaker, &shell->sounds[sound], 0, false);
}

static void __attribute__((format(printf, 3, 0)))
announce(Shell *shell, bool has_keys, const char *format, va_list arguments) {
    Notice notice = {.has_keys = has_keys, .ends_at = shell->time + NOTICE_SECONDS};
    vsnprintf(notice.text, sizeof notice.text, format, arguments);
    if (strcmp(notice.text, shell->notice.text) != 0 || shell->time > shell->notice.ends_at)
        shell->notice = notice;
    shell->notice.ends_at = notice.ends_at;
    shell->last_activity_at = shell->time;
}

void shell_announce(Shell *shell, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    announce(shell, false, format, arguments);
    va_end(arguments);
}

void shell_announce_keys(Shell *shell, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    announce(shell, true, format, arguments);
    va_end(arguments);
}

void shell_announce_overload(Shell *shell) {
    shell_announce(shell, "This level is too much for the machine, so it is running slowly");
}

bool shell_cap_is_out_of_reach(const Shell *shell) {
    int most = shell->window.most_fps;
    return most > 0 && (shell->display.cap == CAP_OFF || shell->display.cap > most + 1); /* 59.94 is 60 */
}

void shell_announce_cap(Shell *shell, const char *then) {
    int cap = shell->display.cap;
    char limit[80] = "";
    if (shell_cap_is_out_of_reach(shell))
        snprintf(limit, sizeof limit, ", but this browser shows only %d a second", shell->window.most_fps);
    shell_announce_keys(shell, "Frame cap: %s%s%s%s", cap_label(cap).text, cap > 0 ? " fps" : "", limit,
                        then);
}

bool shell_await(Shell *shell, Download download) {
    if (!download) return false;
    bool has_come = remote_has_come(download);
    shell_announce(shell, "Downloading: %d%%", remote_percent(download));
    if (has_come) *shell->notice.text = '\0';
    return has_come;
}

void shell_report_trouble(Shell *shell) {
    const Diagnostics *trouble = &shell->profile.trouble;
    if (trouble->count == 0) return;
    diagnostics_print(trouble, stderr);
    shell_announce(shell, "Warning: %.180s", trouble->items[0].cause);
    shell->notice.ends_at += NOTICE_SECONDS; /* a warning is long, and stays up for twice the time */
    shell->last_activity_at += NOTICE_SECONDS;
    profile_forget_trouble(&shell->profile);
}
