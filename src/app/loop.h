/* The main loop: wait for the frame while taking events, step the game up to now, and draw it. */
#ifndef APP_LOOP_H
#define APP_LOOP_H

#include "screens/director.h"

/* Runs until the user quits, or for `seconds` if that is 0 or more. */
void loop_run(Director *director, Script script, double seconds);

#endif
