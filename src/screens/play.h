/* The screen on which a mod's levels are played, one after another. */
#ifndef SCREENS_PLAY_H
#define SCREENS_PLAY_H

#include "run/script.h"
#include "screens/editor.h"
#include "screens/menu.h"
#include "screens/playlist.h"
#include "screens/time_keys.h"

typedef struct {
    RunOptions run; /* its motion is the Shell's */
    bool autopilot;
    Script script;           /* for the first level played */
    const char *record_path; /* or NULL */
} PlayOptions;

typedef struct {
    PlayOptions options;
    Playlist playlist;
    Stage stage;
    int playing_index;
    Where level_start; /* with what was carried in, for restarting */

    Menu menu;
    TimeKeys time_keys;
    int levels_played; /* counting this one */
    bool is_kept, failed_to_record;
    bool is_paused;
    bool wants_title;
    Editor editor;
    double opened_at, reloaded_at; /* on the Shell's time */
} Play;

/* Takes over the playlist, and the Content that was loaded from it. */
void play_open(Play *play, Shell *shell, PlayOptions options, Playlist playlist, Content *content,
               Where where);
void play_close(Play *play, Shell *shell);

/* Saves the run as a replay, unless it has not moved on since the last time. */
void play_keep_run(Play *play, Shell *shell);

void play_handle(Play *play, Shell *shell, const SDL_Event *event, Ticks now);
void play_frame(Play *play, Shell *shell, Ticks now);
void play_draw(const Play *play, const Shell *shell);

/* Paused, frozen or behind the help: its time counts as nothing. */
bool play_is_held(const Play *play, const Shell *shell);

/* These three are what its menus can ask for. */
void play_restart(Play *play, Shell *shell, bool from_checkpoint);
void play_next_level(Play *play, Shell *shell);
bool play_has_next_level(const Play *play);

#endif
