#include "screens/stage/playlist.h"

#include "endless/seed.h"

#include <string.h>

#define LOOK_SECONDS 0.08

/* An editor may empty a file and then fill it, or save several in a row, so a change is given a moment. */
#define SETTLE_SECONDS 0.04

/* While it is, its name must not be taken for that of one of the game's levels. */
static bool is_away(const Playlist *playlist) {
    return playlist->is_path && disk_stamp(playlist->what).kind == DISK_MISSING;
}

static OpenMod *open_mod(Playlist *playlist) {
    Arena arena = {0};
    OpenMod *open = ARENA_NEW(&arena, OpenMod, 1);
    open->arena = arena;
    open->diagnostics.arena = &open->arena;
    playlist->is_away = is_away(playlist);
    if (playlist->is_away)
        diagnostics_error(&open->diagnostics, (Place){.file = playlist->what},
                          "this has been moved or deleted; it will be read again when it is back");
    else
        mod_open(&open->mod, playlist->what, playlist->game_folder, &open->diagnostics);
    if (open->mod.is_actors)
        diagnostics_error(&open->diagnostics, (Place){.file = playlist->what},
                          "this file defines actors and is not a level; play a level or mod that uses them");
    diagnostics_print(&open->diagnostics, stderr);
    return open;
}

static void close_mod(OpenMod **open) {
    if (!*open) return;
    Arena arena = (*open)->arena; /* a copy, since the OpenMod is inside it */
    arena_free(&arena);
    *open = NULL;
}

/* Stays with the level that is wanted, wherever the list now has it. */
static void follow_level(Playlist *playlist, const Mod *fresh) {
    const Mod *old = playlist->open ? &playlist->open->mod : NULL;
    const char *wanted = old && !mod_is_generated(old) ? old->levels[playlist->index] : "";
    playlist->index = int_min(playlist->index, fresh->level_count - 1);
    for (int i = 0; i < fresh->level_count && strcmp(fresh->levels[playlist->index], wanted) != 0; i++)
        if (strcmp(fresh->levels[i], wanted) == 0) playlist->index = i;
}

static bool read_list(Playlist *playlist) {
    OpenMod *fresh = open_mod(playlist);
    close_mod(&playlist->broken_mod);
    if (fresh->diagnostics.errors > 0) {
        playlist->broken_mod = fresh;
        return false;
    }
    if (!mod_is_generated(&fresh->mod)) follow_level(playlist, &fresh->mod);
    close_mod(&playlist->open);
    playlist->open = fresh;
    return true;
}

bool playlist_open(Playlist *playlist, const char *what, const char *game_folder) {
    *playlist =
        (Playlist){.game_folder = game_folder, .is_path = what && disk_stamp(what).kind != DISK_MISSING};
    if (what) playlist->what = arena_format(&playlist->arena, "%s", what);
    return read_list(playlist);
}

static Content *take_next(Playlist *playlist) {
    Content *content = playlist->next ? background_finish(playlist->next) : NULL;
    playlist->next = NULL;
    return content;
}

void playlist_close(Playlist *playlist) {
    content_free(take_next(playlist));
    close_mod(&playlist->open);
    close_mod(&playlist->broken_mod);
    content_free(playlist->broken_level);
    arena_free(&playlist->arena);
    *playlist = (Playlist){0};
}

void playlist_set_seed(Playlist *playlist, uint64_t seed) {
    playlist->seed = playlist->open->mod.series == SERIES_DAILY ? seed_of_day(time(NULL)) : seed;
}

bool playlist_has_level(const Playlist *playlist, int index) {
    const Mod *mod = &playlist->open->mod;
    return index < (mod_is_generated(mod) ? DEEPEST_STAGE : mod->level_count);
}

static Generator *begin_generating(Playlist *playlist) {
    return generator_begin(
        &playlist->open->mod,
        (StageOrder){playlist->seed, playlist->index + 1, playlist->ship, .upgrades = playlist->upgrades});
}

void playlist_prepare(Playlist *playlist, int index) {
    content_free(take_next(playlist));
    playlist->index = index;
    playlist->awaited = 0;
    playlist->next = background_begin(begin_generating(playlist));
}

bool playlist_is_ready(Playlist *playlist, Clock clock) {
    if (!playlist->next) return true;
    if (!background_is_done(playlist->next, clock)) return false;
    /* Noted at once: by the time that the stage is taken, a file that it lacked may have come. */
    if (!playlist->awaited) playlist->awaited = remote_awaited();
    return true;
}

static Content *read_level(Playlist *playlist, int index) {
    const Mod *mod = &playlist->open->mod;
    if (playlist->next && index == playlist->index) return take_next(playlist);
    content_free(take_next(playlist));
    playlist->index = index;
    return mod_is_generated(mod) ? generator_finish(begin_generating(playlist))
                                 : content_load_unsaved(mod, index, playlist->ship, playlist->unsaved);
}

Content *playlist_load(Playlist *playlist, int index) {
    Content *content = read_level(playlist, index);
    playlist->awaited = content->diagnostics.errors > 0 ? remote_awaited() : 0;
    if (playlist->awaited) {
        content_free(content);
        return NULL;
    }
    diagnostics_print(&content->diagnostics, stderr);
    content_free(playlist->broken_level);
    playlist->broken_level = content->diagnostics.errors > 0 ? content : NULL;
    return playlist->broken_level ? NULL : content;
}

Offer playlist_offer(const Playlist *playlist, const Level *level) {
    return mod_is_generated(&playlist->open->mod) ? offer_after(level, playlist->seed, playlist->index + 1)
                                                  : (Offer){0};
}

void playlist_take_upgrade(Playlist *playlist, const char *name) {
    *ARENA_APPEND(&playlist->arena, playlist->upgrades.names, playlist->upgrades.count) =
        arena_format(&playlist->arena, "%s", name);
}

StartState playlist_start_next(const Playlist *playlist, const Level *level, const World *world,
                               const Level *world_level) {
    StartState start = start_carrying(start_at_beginning(level), level, world, world_level);
    if (playlist->open->mod.series != SERIES_LIST) start.tally.time = world->tally.time;
    return start;
}

static bool list_changed(const Playlist *playlist, int turn) {
    const Mod *latest = playlist->broken_mod ? &playlist->broken_mod->mod : &playlist->open->mod;
    if (is_away(playlist) != playlist->is_away) return true;
    return !playlist->open->mod.is_lone_file && file_set_glance(&latest->files, turn);
}

bool playlist_is_stale(Playlist *playlist, const Content *playing, double seconds) {
    bool is_games = !playlist->what || strncmp(playlist->what, GAME_PREFIX, strlen(GAME_PREFIX)) == 0;
    if (is_games || playlist->next || seconds < playlist->next_look) return false;
    if (playlist->is_settling) {
        playlist->is_settling = false;
        return true;
    }
    const Content *latest = playlist->broken_level ? playlist->broken_level : playing;
    int turn = playlist->looks++;
    playlist->is_settling =
        list_changed(playlist, turn) || (!playlist->broken_mod && file_set_glance(&latest->files, turn));
    playlist->next_look = seconds + (playlist->is_settling ? SETTLE_SECONDS : LOOK_SECONDS);
    return false;
}

Content *playlist_reload(Playlist *playlist) {
    if ((playlist->broken_mod || list_changed(playlist, NONE)) && !read_list(playlist)) return NULL;
    return playlist_load(playlist, playlist->index);
}

const Diagnostics *playlist_problems(const Playlist *playlist) {
    if (playlist->broken_mod) return &playlist->broken_mod->diagnostics;
    return playlist->broken_level ? &playlist->broken_level->diagnostics : NULL;
}
