/* The page of settings. It covers the title or a paused game, and saves each change as it is made. */
#ifndef SCREENS_MENUS_OPTIONS_SHEET_H
#define SCREENS_MENUS_OPTIONS_SHEET_H

#include "screens/menus/controls_sheet.h"

typedef struct {
    Menu menu;
    ControlsSheet controls;
    bool shows_controls;
} OptionsSheet;

void options_sheet_open(OptionsSheet *sheet, const Shell *shell);
void options_sheet_handle(OptionsSheet *sheet, Shell *shell, const SDL_Event *event);

/* Call every frame: keys that work everywhere change some of what it shows. */
void options_sheet_refresh(OptionsSheet *sheet, const Shell *shell);
void options_sheet_draw(const OptionsSheet *sheet, const Shell *shell);

#endif
