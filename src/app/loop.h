/* The desktop's main loop: take events while waiting for a frame to be due, and then run it. The frame itself
 * is in screens/frame.c. */
#ifndef APP_LOOP_H
#define APP_LOOP_H

#include "screens/director.h"

/* Runs until the user quits, or for `seconds` if that is 0 or more. */
void loop_run(Director *director, Script script, double seconds);

#endif
