/* The fade and the name that a level opens with. The game is already running under them. */
#ifndef SCREENS_PLAY_STAGE_CARD_H
#define SCREENS_PLAY_STAGE_CARD_H

#include "view/ui.h"

/* `number` is 0 for a level that stands alone. */
void stage_card_draw(const Ui *ui, const char *name, int number, const char *note, double age);

#endif
