/* Draws paddles and balls, wherever they are. */
#ifndef VIEW_RALLY_VIEW_H
#define VIEW_RALLY_VIEW_H

#include "view/moment.h"

void rally_draw_paddles(const Moment *moment);
void rally_draw_balls(const Moment *moment);

#endif
