/* One frame of the game. It never waits, so any loop can call it: the desktop's and the browser's both do,
 * when the cap says that a frame is due. */
#ifndef SCREENS_FRAME_H
#define SCREENS_FRAME_H

#include "screens/director.h"

/* `lead` is how long it will be before the frame is shown: 0, except under vsync. Gives the time that it has
 * played up to, which is never past `end`. */
Ticks frame_run(Director *director, Ticks lead, Ticks end);

/* All of that but the drawing. */
void frame_advance(Director *director, Ticks now);

#endif
