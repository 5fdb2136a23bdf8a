#include "platform/signals.h"

#include "base/scalar.h"

#include <signal.h>
#include <stddef.h>

static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};

/* One that is ignored, as under nohup, stays so. */
static void set_mask(int how) {
    sigset_t set;
    sigemptyset(&set);
    for (int i = 0; i < COUNT_OF(SIGNALS); i++) {
        struct sigaction action;
        if (sigaction(SIGNALS[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
            sigaddset(&set, SIGNALS[i]);
    }
    sigprocmask(how, &set, NULL);
}

void signals_hold(void) {
    set_mask(SIG_BLOCK);
}

bool signals_ask_to_stop(void) {
    sigset_t pending;
    sigpending(&pending);
    for (int i = 0; i < COUNT_OF(SIGNALS); i++)
        if (sigismember(&pending, SIGNALS[i])) return true;
    return false;
}

void signals_accept(void) {
    for (int i = 0; i < COUNT_OF(SIGNALS); i++)
        if (SIGNALS[i] != SIGPIPE) signal(SIGNALS[i], SIG_IGN);
}

void signals_release(void) {
    set_mask(SIG_UNBLOCK);
}
