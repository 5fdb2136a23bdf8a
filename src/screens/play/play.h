/* The screen on which a mod's levels are played, one after another. play.c takes it from frame to frame
 * and from level to level, play_input.c hears the events, and play_look.c draws it. */
#ifndef SCREENS_PLAY_PLAY_H
#define SCREENS_PLAY_PLAY_H

#include "run/script.h"
#include "screens/input/input_mapping.h"
#include "screens/menus/menu.h"
#include "screens/play/finale.h"
#include "screens/play/ghost.h"
#include "screens/play/roaming.h"
#include "screens/play/scorekeeper.h"
#include "screens/play/time_keys.h"
#include "screens/stage/playlist.h"

typedef struct {
    RunOptions run; /* its motion and frequency are the Shell's */
    Piloting piloting;
    Script script;           /* for the first level played */
    const char *record_path; /* or NULL */
    const char *ghost_path;  /* a replay to race, or NULL. It is read as the game opens */
    bool draws_seed;         /* each game gets a new one */
    bool is_from_editor;     /* and goes back there at a key, or when it is over */
    bool offers_copy;        /* it is a level that was received */
} PlayOptions;

typedef enum { PLAY_FLYING, PLAY_PAUSED, PLAY_RESULTS, PLAY_CHOOSING, PLAY_ENDING } PlayPhase;

/* See choosing.h. */
typedef struct {
    Offer offer;
    int next_index;
    int chosen; /* a card, or NONE */
    double chosen_at;
} Choosing;

/* How a series has asked to be begun again, which is for the Director to do. */
typedef enum { AGAIN_NO, AGAIN_SAME_SEED, AGAIN_NEW_SEED } Again;

typedef struct {
    PlayOptions options;
    Playlist playlist;
    Stage stage;
    int playing_index;
    StartState level_start;    /* with what was carried in, for restarting */
    double starting_game_time; /* the game time at which this try at the level began */
    Scorekeeper scorekeeper;
    Ghost ghost;

    InputUse input_use;
    PlayPhase phase;
    Menu menu;
    int tally_ticks; /* that have been heard */
    Finale finale;
    Choosing choosing;
    Reach reach; /* in this level */
    Again wants_again;
    TimeKeys time_keys;
    int levels_played; /* counting this one */
    bool is_scored;    /* the level is over, and the scorekeeper knows */
    bool is_replay_saved, failed_to_record;
    int64_t saved_steps; /* the Run's, when its replay was last saved */
    bool is_best_run;
    bool has_saved_win; /* of this level, which a rewind may have undone since */
    bool wants_title, wants_copy;
    bool was_flying; /* in the latest frame */
    Roaming roaming;
    double opened_at, reloaded_at; /* on the Shell's time */
} Play;

/* Takes over the playlist, and the Content that was loaded from it. */
void play_open(Play *play, Shell *shell, PlayOptions options, Scorekeeper keeper, Playlist playlist,
               Content *content, StartState start);
void play_close(Play *play, Shell *shell);

/* Saves the run as a replay, and how far it has got, unless it has not moved on since the last time. */
void play_save_replay(Play *play, Shell *shell);

/* Whether a click with this button does what Esc does: pauses, resumes, or goes back in a menu. */
bool play_click_is_escape(Play *play, const Shell *shell, int button);

void play_handle(Play *play, Shell *shell, const SDL_Event *event, Ticks now);
void play_handle_pad(Play *play, const Shell *shell, PadEvent event, Ticks now);
void play_handle_touch(Play *play, const Shell *shell, Touch touch, Ticks now);
void play_follow_hands(Play *play, const Shell *shell); /* play_begin_frame calls this */

/* Before and after a frame's steps. The first gives the Stage to step, or NULL while its time is held or is
 * going backwards. */
Stage *play_begin_frame(Play *play, Shell *shell, Ticks now);
void play_end_frame(Play *play, Shell *shell);

void play_draw(const Play *play, const Shell *shell);

bool play_is_editing(const Play *play);
bool play_is_automatic(const Play *play); /* the autopilot or a script is flying */

/* Whether keys and buttons go to the ship just now. */
bool play_is_flying(const Play *play, Cover cover);

/* Paused, frozen or covered: its time counts as nothing. */
bool play_is_held(const Play *play, Cover cover);

/* These are what its menus can ask for. A continue is from the last checkpoint, with fresh ships and no
 * score. */
void play_restart(Play *play, Shell *shell);
void play_continue(Play *play, Shell *shell);
void play_next_level(Play *play, Shell *shell);
void play_show_ending(Play *play, double time);
bool play_restart_is_continue(const Play *play); /* in the campaign, it may not undo a hit for nothing */
bool play_is_one_level(const Play *play);        /* whatever else its playlist has */
bool play_has_next_level(const Play *play);
bool play_has_ending(const Play *play);

#endif
