/* The keys that work everywhere: the cap, help and fullscreen. */
#ifndef SCREENS_SHELL_HOTKEYS_H
#define SCREENS_SHELL_HOTKEYS_H

#include "screens/shell/shell.h"

/* True when the event was one of them, or the closing of the window. */
bool hotkeys_handle(Shell *shell, const SDL_Event *event);

bool hotkeys_is_fullscreen(const SDL_Event *event);

#endif
