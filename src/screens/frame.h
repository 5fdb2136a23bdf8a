/* One frame of the game. It never waits, so any loop can call it: app/loop.c does when its cap says that a
 * frame is due. */
#ifndef SCREENS_FRAME_H
#define SCREENS_FRAME_H

#include "screens/director.h"

/* Gives the time that it has played up to, which is never past `end`. */
Ticks frame_run(Director *director, Ticks end);

/* All of that but the drawing. */
void frame_advance(Director *director, Ticks now);

#endif
