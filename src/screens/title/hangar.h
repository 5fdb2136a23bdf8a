/* The ships that a level lets a player choose from, as a menu needs them once the level is gone. */
#ifndef SCREENS_TITLE_HANGAR_H
#define SCREENS_TITLE_HANGAR_H

#include "content/level.h"
#include "screens/menus/menu.h"

typedef struct {
    struct {
        char name[WORD_LIMIT], title[48], about[128];
    } ships[LIST_LIMIT];
    int count, chosen;
} Hangar;

/* The ship that the level was loaded with is the chosen one. */
void hangar_read(Hangar *hangar, const Level *level);

/* Its row, if there is anything to choose. */
void hangar_add_choice(const Hangar *hangar, Menu *menu, int id, Box box);

/* Gives the name of the one that is chosen then. */
const char *hangar_turn(Hangar *hangar, int notches);

#endif
