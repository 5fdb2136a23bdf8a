/* The autopilot at play behind the menus. It tours the campaign in the ship that has been chosen, and starts
 * from a later beacon each time round. */
#ifndef SCREENS_TITLE_DEMO_H
#define SCREENS_TITLE_DEMO_H

#include "screens/shell/shell.h"
#include "screens/stage/playlist.h"
#include "screens/title/hangar.h"

typedef struct {
    Stage stage;
    Hangar hangar; /* its level's */
    int index;     /* of its level */
    int scenes;    /* shown so far */
    double cut_at; /* on the Shell's time */
} Demo;

/* False, with what was showing left as it was, when that level is broken or awaited. */
bool demo_show(Demo *demo, Playlist *campaign, int index, const Shell *shell, Ticks now);

/* `wanted` is the level to stay on, or NONE to go on touring. */
void demo_cut_if_due(Demo *demo, Playlist *campaign, int wanted, const Shell *shell, Ticks now);
void demo_draw(const Demo *demo, const Shell *shell);

#endif
