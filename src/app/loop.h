/* The main loop. */
#ifndef APP_LOOP_H
#define APP_LOOP_H

#include "app/commands.h"
#include "screens/director.h"

/* Opens the window as the options ask. NULL, and reported, if it cannot. The caller starts and closes it. */
Director *loop_open(const Invocation *invocation);

/* Runs until the user quits, or for `seconds` if that is 0 or more. */
void loop_run(Director *director, Script script, double seconds);

#endif
