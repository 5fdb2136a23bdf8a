/* The real clock, and waiting on it. */
#ifndef PLATFORM_COUNTER_H
#define PLATFORM_COUNTER_H

#include <SDL.h>
#include <stdbool.h>
#include <stdint.h>

int64_t counter_now(void);
int64_t counter_frequency(void);

/* Sleeps until an event arrives, and gives true; or until the deadline, and gives false. Waking for each
 * event is what lets a key be stamped when it is pressed: SDL's own stamp says only when the queue was last
 * pumped. */
bool counter_wait(int64_t deadline, SDL_Event *event);

#endif
