/* Draws a Race as four panes, each with its figures, above the code of their loop. A pane is drawn whole into
 * a texture, of which the part round the ship is then shown, at half size or close up. */
#ifndef SCREENS_LABS_RACE_PANES_H
#define SCREENS_LABS_RACE_PANES_H

#include "screens/labs/race/race.h"

typedef struct {
    SDL_Texture *texture; /* made when it is first needed */
    int scale;
} PaneTarget;

typedef struct {
    PaneTarget *target;
    int code_room; /* as a CodePanel has it */
    bool is_close_up, shows_xray;
} PaneStyle;

void panes_draw(const Race *race, const Ui *ui, Box box, PaneStyle style);
void panes_release(Race *race, PaneTarget *target); /* the textures of both */

#endif
