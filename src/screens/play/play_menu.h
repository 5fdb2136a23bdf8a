/* The menus that come up over play: the pause, and what to do once a level is won or lost. */
#ifndef SCREENS_PLAY_PLAY_MENU_H
#define SCREENS_PLAY_PLAY_MENU_H

#include "screens/play/play.h"

/* For the phase that the Play has just entered. */
void play_menu_open(Play *play, const Shell *shell);

void play_menu_handle(Play *play, Shell *shell, const SDL_Event *event);
void play_menu_frame(Play *play, const Shell *shell);
void play_menu_draw(const Play *play, const Shell *shell);

#endif
