/* The readouts that lie in the view itself. None of them hides a ship, a ball or a shot. */
#ifndef VIEW_OVERLAY_H
#define VIEW_OVERLAY_H

#include "view/effects.h"

/* A match's points and a boss's name, which go behind the actors. */
void overlay_draw_behind(const Ui *ui, const Moment *moment, const Effects *effects);

/* A boss's health along the top and the level's line along the bottom, which go over them. */
void overlay_draw_edges(const Ui *ui, const Moment *moment, const Effects *effects);

#endif
