/* Between two stages of an endless run: the player picks one of three upgrades, and the next stage is
 * generated while the card lights up. */
#ifndef SCREENS_PLAY_CHOOSING_H
#define SCREENS_PLAY_CHOOSING_H

#include "screens/play/play.h"

void choosing_open(Play *play, Shell *shell, int next_index);
void choosing_handle(Play *play, Shell *shell, const SDL_Event *event);

/* Call every frame. Gives the next stage when it is time for it, or NULL. */
Content *choosing_frame(Play *play, Shell *shell);

void choosing_draw(const Play *play, const Shell *shell);

/* The icons of the upgrades that are in force, in a row centred on the view at this height. */
void choosing_draw_taken(const Stage *stage, const Ui *ui, double y);

#endif
