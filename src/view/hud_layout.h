/* Where things go on the strip, for the files that draw it. */
#ifndef VIEW_HUD_LAYOUT_H
#define VIEW_HUD_LAYOUT_H

#include "view/hud.h"

#define MIDDLE_Y (VIEW_HEIGHT + 7.5)

enum { WELL_TOP = VIEW_HEIGHT + 2, SCORE_LEFT = 3, SCORE_WIDTH = 55, RALLY_LEFT = 290, READOUT_LEFT = 390 };

#endif
