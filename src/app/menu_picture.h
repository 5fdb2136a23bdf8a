/* `shot --menu`: one of the menus as a new player sees it, on a virtual clock and with no profile. */
#ifndef APP_MENU_PICTURE_H
#define APP_MENU_PICTURE_H

#include "app/commands.h"

int menu_picture_take(const Invocation *invocation);

#endif
