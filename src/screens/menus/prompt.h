/* A question or a piece of news in a box, over whatever is up, with a row of answers. */
#ifndef SCREENS_MENUS_PROMPT_H
#define SCREENS_MENUS_PROMPT_H

#include "screens/menus/menu.h"

typedef struct {
    bool is_open;
    char heading[40], text[600];
    Menu menu;
} Prompt;

void prompt_open(Prompt *prompt, const Shell *shell, const char *heading, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
void prompt_add(Prompt *prompt, const Shell *shell, int id, const char *label);

/* The id of an answer, which closes it; MENU_BACK for Esc; or MENU_NOTHING. */
int prompt_handle(Prompt *prompt, const Shell *shell, const SDL_Event *event);
void prompt_draw(const Prompt *prompt, const Shell *shell);

#endif
