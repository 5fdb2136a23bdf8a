/* Draws a Pong match. */
#ifndef VIEW_COURT_VIEW_H
#define VIEW_COURT_VIEW_H

#include "view/moment.h"

/* The net and the goals' light, which lie behind everything that can be touched. */
void court_draw_markings(const Moment *moment);

/* The paddles, the docked ship and the balls. */
void court_draw_players(const Moment *moment);

#endif
