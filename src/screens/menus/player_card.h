/* Tells each of two players in co-op which ship is theirs, and what flies it. */
#ifndef SCREENS_MENUS_PLAYER_CARD_H
#define SCREENS_MENUS_PLAYER_CARD_H

#include "platform/pads.h"
#include "profile/bindings.h"
#include "screens/stage/stage.h"

enum { PLAYER_CARD_WIDTH = 112, PLAYER_CARD_HEIGHT = 102 };

/* One each side of the view's middle, this far from it. The ships are those of the Stage's level. */
void player_cards_draw(const Ui *ui, const Stage *stage, const Bindings *bindings, const Pads *pads,
                       double top, double from_middle);

/* The same in one centred line, for the device that the player is using. */
void player_line_draw(const Ui *ui, const Bindings *bindings, Device device, int player, double y);

#endif
