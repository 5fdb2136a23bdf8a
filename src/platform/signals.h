/* Ctrl+C, a kill, a closed terminal or a closed pipe would end the program at once, and lose the run that it
 * is recording. Held back, they only ask it to stop. */
#ifndef PLATFORM_SIGNALS_H
#define PLATFORM_SIGNALS_H

#include <stdbool.h>

/* Call before any thread is started. */
void signals_hold(void);
bool signals_ask_to_stop(void);

/* Takes those that have come as obeyed, but for a closed pipe, which the shell expects to hear of. */
void signals_accept(void);

/* Once all is saved: any that is still held now ends the program. */
void signals_release(void);

#endif
