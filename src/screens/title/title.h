/* The title and the pages that lead from it, all over a level that the autopilot is playing. It lasts as long
 * as the program, so the player comes back to the page that they left. */
#ifndef SCREENS_TITLE_TITLE_H
#define SCREENS_TITLE_TITLE_H

#include "screens/labs/common/lab.h"
#include "screens/menus/sharing.h"
#include "screens/play/scorekeeper.h"
#include "screens/title/catalogue.h"
#include "screens/title/demo.h"
#include "screens/title/mod_list.h"
#include "screens/title/replay_list.h"

typedef enum {
    PAGE_HOME,
    PAGE_ARCADE,
    PAGE_SERIES,
    PAGE_SEED,
    PAGE_RECORDS,
    PAGE_STAGES,
    PAGE_MATCH,
    PAGE_SCORES,
    PAGE_REPLAYS,
    PAGE_LABS,
    PAGE_MODS,
    PAGE_NEW,
    PAGE_NAME
} TitlePage;

enum { PAGE_COUNT = PAGE_NAME + 1 };

/* What the player has asked for. */
typedef struct {
    enum {
        REQUEST_NOTHING,
        REQUEST_PLAY,
        REQUEST_LAB,
        REQUEST_REPLAY,
        REQUEST_RACE,
        REQUEST_EDIT,
        REQUEST_PASTE
    } kind;
    const char *what; /* as mod_open takes it, or a replay or a level's file; it lasts until the title is next
                         opened */
    int level;
    int practice_point; /* in it, from 1; or 0 for its start */
    Purpose purpose;
    Team team;
    bool resumes, is_versus;
    const Lab *lab;

    const char *ghost_path; /* a series' replay, to race */
    bool has_seed;          /* and a difficulty, for a series */
    uint64_t seed;
    Difficulty difficulty;
} ScreenRequest;

typedef struct {
    Playlist campaign;
    Catalogue catalogue;
    Demo demo;

    TitlePage page;
    Menu menu;
    int choices[PAGE_COUNT]; /* the id that was selected when each was left */
    int featured;            /* the level that the page is about, or NONE */
    Team team;      /* whom every page is for. It is not saved, so one key always starts a game for one */
    bool is_versus; /* on the page of Pong, unless that is co-op */
    Series series;  /* on its page, */
    uint64_t seed;  /* with this for a new endless run; */
    char typed_seed[SEED_DIGITS]; /* and on the page for typing one */
    int shown_difficulty;         /* on the page of scores, */
    bool wants_first_edition;     /* and so is this */
    Score entry;                  /* being named, or just named */
    bool is_name_offered;         /* it is the last one used, and typing replaces it */
    ModList mods;
    Sharing sharing;
    ReplayList replays;
    ScreenRequest request; /* for a page to make as it intercepts an event */
} Title;

/* The Title is all zero, or has been left. False when the game's own level cannot be loaded. */
bool title_open(Title *title, Shell *shell, Ticks now);
void title_leave(Title *title, Shell *shell);
void title_close(Title *title, Shell *shell);
void title_release_textures(Title *title);

void title_turn_to(Title *title, Shell *shell, TitlePage page);

bool title_is_typing(const Title *title);

/* Asks for a name, if the score is good enough for the table. */
void title_offer_score(Title *title, Shell *shell, const Score *score);

ScreenRequest title_handle(Title *title, Shell *shell, const SDL_Event *event);

/* Before and after a frame's steps. The first gives the demo, or NULL while no one can see it. */
Stage *title_begin_frame(Title *title, const Shell *shell, Ticks now);
void title_end_frame(Title *title, Shell *shell, Ticks now);
void title_draw(const Title *title, const Shell *shell);

#endif
