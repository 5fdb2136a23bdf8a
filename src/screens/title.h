/* The title screen, over a level that the autopilot is playing. */
#ifndef SCREENS_TITLE_H
#define SCREENS_TITLE_H

#include "screens/mods_menu.h"

typedef struct {
    Stage demo;
    Menu menu;
    ModsMenu mods;
    bool shows_mods;
} Title;

/* False when the game's own first level cannot be loaded. */
bool title_open(Title *title, const Shell *shell);
void title_close(Title *title);

/* True when something was chosen to play; *what is then as mod_open takes it, and lasts until the title
 * closes. */
bool title_handle(Title *title, Shell *shell, const SDL_Event *event, const char **what);
void title_frame(Title *title, Shell *shell, Ticks now);
void title_draw(const Title *title, const Shell *shell);

#endif
