/* Shows that an enemy is about to fire. */
#ifndef VIEW_WARNINGS_H
#define VIEW_WARNINGS_H

#include "view/moment.h"

/* A light that gathers at the muzzle. */
void warnings_draw_muzzle(const Moment *moment, const Actor *actor, Vec2 muzzle);

/* The lines along which shots that are too fast to dodge will go. They march, and close up as the time nears.
 */
void warnings_draw_lines(const Moment *moment);

#endif
