/* A list to choose from with the keys or the mouse. A long one scrolls. */
#ifndef SCREENS_MENU_H
#define SCREENS_MENU_H

#include "screens/shell.h"

enum { MENU_NOTHING = -1, MENU_BACK = -2, MENU_ROW_HEIGHT = 15 };

typedef struct {
    const char *const *labels;
    int count;
    Box area; /* as many rows as fit in it are shown */
} MenuLayout;

typedef struct {
    int selected, first_shown;
} Menu;

/* Gives the row that was chosen, or MENU_BACK, or MENU_NOTHING. */
int menu_handle(Menu *menu, MenuLayout layout, const Shell *shell, const SDL_Event *event);

void menu_draw(const Menu *menu, MenuLayout layout, const Shell *shell);

/* Dims the view, and draws a panel with a heading. */
void menu_draw_panel(const Ui *ui, Box panel, Colour colour, const char *heading);

#endif
