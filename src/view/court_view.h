/* Marks out the court of a level that is won on points. */
#ifndef VIEW_COURT_VIEW_H
#define VIEW_COURT_VIEW_H

#include "view/moment.h"

/* The net and the goals' light, which lie behind everything that can be touched. */
void court_draw_markings(const Moment *moment);

#endif
