/* Shows the reach of what has no sprite: a ball's or a drone's wiping, a drone's returning, and the wall that
 * a ball rebounds from. */
#ifndef VIEW_AURAS_H
#define VIEW_AURAS_H

#include "view/moment.h"

void auras_draw(const Moment *moment);

#endif
