/* Flying a level unharmed, to look at it: keys that move along it, and a ruler that says where each cell is
 * in the file. */
#ifndef SCREENS_PLAY_ROAMING_H
#define SCREENS_PLAY_ROAMING_H

#include "platform/window.h"
#include "profile/bindings.h"
#include "screens/stage/stage.h"

typedef struct {
    bool lets_scroll;
    bool has_pointer;
    Vec2 pointer; /* on the screen */
} Roaming;

void roaming_handle(Roaming *roaming, Stage *stage, const Bindings *bindings, const Window *window,
                    const SDL_Event *event);

void roaming_draw(const Roaming *roaming, const Stage *stage, const Ui *ui);

#endif
