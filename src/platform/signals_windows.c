/* Windows has only Ctrl+C, which SDL turns into a request to quit. */
#include "platform/signals.h"

void signals_hold(void) {
}

bool signals_ask_to_stop(void) {
    return false;
}

void signals_accept(void) {
}

void signals_release(void) {
}
