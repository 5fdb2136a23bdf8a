/* The readouts that lie in the view itself: a boss's name and health, a match's points and the level's
 * hint. They go behind whatever moves, and so hide no shot. */
#ifndef VIEW_OVERLAY_H
#define VIEW_OVERLAY_H

#include "view/effects.h"

void overlay_draw(const Ui *ui, const Moment *moment, const Effects *effects);

#endif
