/* The page on which keys and buttons are bound. */
#ifndef SCREENS_MENUS_CONTROLS_SHEET_H
#define SCREENS_MENUS_CONTROLS_SHEET_H

#include "screens/menus/menu.h"

typedef struct {
    Menu menu;
    bool is_listening; /* for what to put in the selected slot */
    char news[160];    /* what came of the latest change */
} ControlsSheet;

void controls_sheet_open(ControlsSheet *sheet, const Shell *shell);

/* False when the player has left it. */
bool controls_sheet_handle(ControlsSheet *sheet, Shell *shell, const SDL_Event *event);

/* These two are only for while it is listening. */
bool controls_sheet_wants_click(const ControlsSheet *sheet);
void controls_sheet_handle_pad(ControlsSheet *sheet, Shell *shell, PadEvent event);

void controls_sheet_draw(const ControlsSheet *sheet, const Shell *shell);

#endif
