/* --edit: keys that move along the level, and a ruler that says where each cell is in the file. */
#ifndef SCREENS_PLAY_EDITOR_H
#define SCREENS_PLAY_EDITOR_H

#include "platform/window.h"
#include "profile/bindings.h"
#include "screens/stage/stage.h"

typedef struct {
    bool lets_scroll;
    bool has_pointer;
    Vec2 pointer; /* on the screen */
} Editor;

void editor_handle(Editor *editor, Stage *stage, const Bindings *bindings, const Window *window,
                   const SDL_Event *event);

void editor_draw(const Editor *editor, const Stage *stage, const Ui *ui);

#endif
