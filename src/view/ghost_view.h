/* Draws the ghost of another run over a level, and how far ahead of it the player is. */
#ifndef VIEW_GHOST_VIEW_H
#define VIEW_GHOST_VIEW_H

#include "view/moment.h"
#include "view/ui.h"

/* The Moment is the ghost's, with the canvas of the view that it is seen in. */
void ghost_view_draw(const Moment *ghost);

/* In the top right corner, this far down. `lead` is above 0 when the player is ahead, and below when behind.
 */
void ghost_view_draw_gap(const Ui *ui, double top, const char *gap, int lead);

#endif
