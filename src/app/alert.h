/* Someone who starts the game from a desktop has no terminal, and would never see why it did not come up. */
#ifndef APP_ALERT_H
#define APP_ALERT_H

#include "app/commands.h"

/* Shows the error in a message box, and waits for that to be closed. With no display it does nothing. */
void alert_failed_start(const Invocation *invocation);

#endif
