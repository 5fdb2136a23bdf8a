/* A mod that is being played, and its files being watched. A change is loaded afresh, beside the level that
 * is playing, and is handed over only if it is whole; so a broken save never stops the game. */
#ifndef SCREENS_STAGE_PLAYLIST_H
#define SCREENS_STAGE_PLAYLIST_H

#include "endless/offer.h"
#include "files/remote.h"
#include "game/start.h"
#include "screens/stage/background.h"

typedef struct {
    Arena arena;
    Diagnostics diagnostics;
    Mod mod;
} OpenMod;

typedef struct {
    Arena arena;
    const char *what; /* as mod_open takes it */
    const char *game_folder;
    bool is_path, is_away; /* it was found on disk; and it was not, at the latest attempt */
    OpenMod *open;
    int index;             /* of the level that is wanted, */
    char ship[WORD_LIMIT]; /* and the ship, wherever a level offers it */
    Bytes unsaved;         /* the editor's text, in place of the level's file; or none */
    uint64_t seed;         /* of an endless run, */
    Names upgrades;        /* and what it has taken */
    Background *next;      /* the wanted level, while it is being generated */

    OpenMod *broken_mod; /* the latest attempts, while they are failures */
    Content *broken_level;
    Download awaited; /* by the latest attempt, which is then no failure */
    double next_look;
    int looks;
    bool is_settling;
} Playlist;

/* Close it even if this fails. Problems go to stderr, here and below. */
bool playlist_open(Playlist *playlist, const char *what, const char *game_folder);
void playlist_close(Playlist *playlist);

/* The caller owns the result. NULL when the level is broken, or is awaited. */
Content *playlist_load(Playlist *playlist, int index);

/* For an endless run, before its first level is loaded. The daily one takes today's instead. */
void playlist_set_seed(Playlist *playlist, uint64_t seed);

bool playlist_has_level(const Playlist *playlist, int index);

/* Generates a stage without holding up the window. Once the second, called every frame, is true,
 * playlist_load has little or nothing to wait for. */
void playlist_prepare(Playlist *playlist, int index);
bool playlist_is_ready(Playlist *playlist, Clock clock);

/* What the wanted level offers once it is won; and taking one, for every level that is loaded from now on. */
Offer playlist_offer(const Playlist *playlist, const Level *level);
void playlist_take_upgrade(Playlist *playlist, const char *name);

/* The start of the next level, with what is carried over from this World. A series keeps one clock. */
StartState playlist_start_next(const Playlist *playlist, const Level *level, const World *world,
                               const Level *world_level);

/* Call every frame, with the real time. True when a save has changed the mod, and it should be reloaded. */
bool playlist_is_stale(Playlist *playlist, const Content *playing, double seconds);

/* Reads the list again if that has changed, and then loads the wanted level. */
Content *playlist_reload(Playlist *playlist);

/* Why the latest attempt failed, or NULL if it did not. */
const Diagnostics *playlist_problems(const Playlist *playlist);

#endif
