/* The page of keys and buttons, as they are bound now, and named as the user's layout prints them. */
#ifndef SCREENS_MENUS_HELP_H
#define SCREENS_MENUS_HELP_H

#include "screens/shell/shell.h"

void help_draw(const Shell *shell);

#endif
