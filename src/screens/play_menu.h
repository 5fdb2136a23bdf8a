/* The menus that come up over play: the pause, and the result of a level. */
#ifndef SCREENS_PLAY_MENU_H
#define SCREENS_PLAY_MENU_H

#include "screens/play.h"

bool play_menu_is_up(const Play *play);
void play_menu_handle(Play *play, Shell *shell, const SDL_Event *event);
void play_menu_draw(const Play *play, const Shell *shell);

#endif
