/* The keys that work wherever a level is shown: the X-ray, the timing panel, and the experiments they offer.
 */
#ifndef SCREENS_SHELL_OVERLAY_KEYS_H
#define SCREENS_SHELL_OVERLAY_KEYS_H

#include "screens/shell/shell.h"

/* True when the event was one of them. */
bool overlay_keys_handle(Shell *shell, const SDL_Event *event, bool can_change_motion);

#endif
