/* Numbers the view's edges with the level file's own lines and columns, as a text editor counts them. */
#ifndef SCREENS_PLAY_RULER_H
#define SCREENS_PLAY_RULER_H

#include "view/moment.h"
#include "view/ui.h"

/* The cell at `focus`, in map pixels, is picked out and named. */
void ruler_draw(const Moment *moment, const Ui *ui, Vec2 focus);

#endif
