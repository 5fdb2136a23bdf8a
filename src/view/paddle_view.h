/* Draws the paddles: those of a court, the ships' guards, and those that enemies carry. */
#ifndef VIEW_PADDLE_VIEW_H
#define VIEW_PADDLE_VIEW_H

#include "view/moment.h"

void paddle_view_draw(const Moment *moment);

#endif
