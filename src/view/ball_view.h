/* Draws the balls, and the courses of those whose kind has a preview. */
#ifndef VIEW_BALL_VIEW_H
#define VIEW_BALL_VIEW_H

#include "view/moment.h"

void ball_view_draw_courses(const Moment *moment);
void ball_view_draw(const Moment *moment);

#endif
