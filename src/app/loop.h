/* The main loop: loop_desktop.c waits for each frame, and loop_browser.c is called for each. The frame itself
 * is in screens/frame.c. */
#ifndef APP_LOOP_H
#define APP_LOOP_H

#include "screens/director.h"

/* Runs until the user quits, or for `seconds` if that is 0 or more. */
void loop_run(Director *director, Script script, double seconds);

#endif
