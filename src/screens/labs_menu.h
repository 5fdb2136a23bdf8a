/* The list of labs to pick from. */
#ifndef SCREENS_LABS_MENU_H
#define SCREENS_LABS_MENU_H

#include "screens/labs/lab.h"
#include "screens/menu.h"

/* Gives an index for lab_at, or MENU_BACK, or MENU_NOTHING. */
int labs_menu_handle(Menu *menu, const Shell *shell, const SDL_Event *event);
void labs_menu_draw(const Menu *menu, const Shell *shell);

#endif
