/* The readouts that lie in the view itself: a boss's health, the multiplier, a match's points and the level's
 * hint. They go behind whatever moves, and so hide no shot. */
#ifndef VIEW_OVERLAY_H
#define VIEW_OVERLAY_H

#include "view/moment.h"
#include "view/ui.h"

void overlay_draw(const Ui *ui, const Moment *moment);

#endif
