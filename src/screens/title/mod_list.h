/* The mods that there are to play: the user's, and the examples that come with the game. */
#ifndef SCREENS_TITLE_MOD_LIST_H
#define SCREENS_TITLE_MOD_LIST_H

#include "files/remote.h"
#include "screens/title/hangar.h"

typedef struct {
    const char *path, *name, *author, *about;
    int level_count; /* 0 when its list is broken */
    bool has_unsaved_work;
} ModListing;

typedef struct {
    Arena arena;
    const char *user_folder; /* or NULL */
    ModListing *mods;
    int count;
    int first_shown, selected;
    int level; /* of the selected one */

    Arena poster_arena;
    Art poster;    /* of one picture, or none */
    Hangar hangar; /* of the same level */
    int poster_of;
    Download awaited; /* before that can be taken */
} ModList;

/* Reads the folders again, and keeps its place if they hold as many as before. */
void mod_list_read(ModList *list, const Shell *shell);
void mod_list_close(ModList *list);

void mod_list_select(ModList *list, int index);

/* The chosen level's file, or NULL if it is in a zip or the mod's list is broken. */
const char *mod_list_level_path(ModList *list, const Shell *shell);

/* The same, but of a new copy if the mod is not the user's; and the player is told why, if there is none. */
const char *mod_list_editable_level(ModList *list, Shell *shell);

/* Of the selected mod's chosen level, unless it has that already. */
void mod_list_take_poster(ModList *list, const Shell *shell);

#endif
