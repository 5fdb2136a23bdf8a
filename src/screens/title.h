/* The title screen, over a level that the autopilot is playing. */
#ifndef SCREENS_TITLE_H
#define SCREENS_TITLE_H

#include "screens/labs_menu.h"
#include "screens/mods_menu.h"

typedef enum { PAGE_MAIN, PAGE_LABS, PAGE_MODS } TitlePage;

typedef struct {
    Stage demo;
    TitlePage page;
    Menu menu, labs;
    ModsMenu mods;
} Title;

typedef struct {
    enum { CHOSE_NOTHING, CHOSE_PLAY, CHOSE_LAB, CHOSE_LAST_RUN } kind;
    const char *what; /* as mod_open takes it; it lasts until the title closes */
    const Lab *lab;
} TitleChoice;

/* False when the game's own first level cannot be loaded. */
bool title_open(Title *title, const Shell *shell);
void title_close(Title *title);

TitleChoice title_handle(Title *title, Shell *shell, const SDL_Event *event);
void title_frame(Title *title, Shell *shell, Ticks now);
void title_draw(const Title *title, const Shell *shell);

#endif
