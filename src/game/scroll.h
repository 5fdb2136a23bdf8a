/* Moves the view: along the level, unless a boss holds it, and up and down a tall map with the ships. */
#ifndef GAME_SCROLL_H
#define GAME_SCROLL_H

#include "game/step.h"

/* Sets the Step's `scrolled`, so it comes first. */
void scroll_view(Step *step);

void scroll_after_ships(const Step *step);

/* Puts the view here at once, centred on the ships. */
void scroll_jump(const Step *step, double x);

#endif
