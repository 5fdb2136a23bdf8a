#include "screens/stage/playlist.h"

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
static bool read_list(Playlist *playlist) {
    OpenMod *fresh = open_mod(playlist);
    close_mod(&playlist->broken_mod);
    if (fresh->diagnostics.errors > 0) {
        playlist->broken_mod = fresh;
        return false;
    }
    const char *wanted = playlist->open ? playlist->open->mod.levels[playlist->index] : "";
    playlist->index = int_min(playlist->index, fresh->mod.level_count - 1);
    for (int i = 0; i < fresh->mod.level_count && strcmp(fresh->mod.levels[playlist->index], wanted) != 0;
         i++)
        if (strcmp(fresh->mod.levels[i], wanted) == 0) playlist->index = i;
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

void playlist_close(Playlist *playlist) {
    close_mod(&playlist->open);
    close_mod(&playlist->broken_mod);
    content_free(playlist->broken_level);
    arena_free(&playlist->arena);
    *playlist = (Playlist){0};
}

Content *playlist_load(Playlist *playlist, int index) {
    playlist->index = index;
    Content *content = content_load_unsaved(&playlist->open->mod, index, playlist->ship, playlist->unsaved);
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

static bool list_changed(const Playlist *playlist, int turn) {
    const Mod *latest = playlist->broken_mod ? &playlist->broken_mod->mod : &playlist->open->mod;
    if (is_away(playlist) != playlist->is_away) return true;
    return !playlist->open->mod.is_lone_file && file_set_glance(&latest->files, turn);
}

bool playlist_is_stale(Playlist *playlist, const Content *playing, double seconds) {
    if (!playlist->what || seconds < playlist->next_look) return false;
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
