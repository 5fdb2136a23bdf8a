/* The HUD's score, and what is raising it: the latest gains, the multiplier and the rally. */
#ifndef VIEW_HUD_SCORE_H
#define VIEW_HUD_SCORE_H

#include "view/effects.h"

void hud_score_draw(const Ui *ui, const Moment *moment, const Effects *effects);

#endif
