/* The list of mods to pick from: the user's, and the examples that come with the game. */
#ifndef SCREENS_MODS_MENU_H
#define SCREENS_MODS_MENU_H

#include "screens/menu.h"

typedef struct {
    const char *path, *author, *about;
    int level_count; /* 0 when its list is broken */
} ModListing;

typedef struct {
    Arena arena;
    const char *user_folder; /* or NULL */
    ModListing *mods;
    const char **labels; /* one for each mod, and then the way back */
    int mod_count, label_count;
    Menu menu;
} ModsMenu;

void mods_menu_open(ModsMenu *menu, const char *game_folder);
void mods_menu_close(ModsMenu *menu);

/* Gives an index into `mods`, or MENU_BACK, or MENU_NOTHING. */
int mods_menu_handle(ModsMenu *menu, const Shell *shell, const SDL_Event *event);
void mods_menu_draw(const ModsMenu *menu, const Shell *shell);

#endif
