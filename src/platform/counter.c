#include "platform/counter.h"

#include "platform/system.h"

/* A sleep ends a little late, so it is asked to end this early, and the rest is spun away. */
#define SPIN_SECONDS 0.00012
#define LONGEST_SLEEP_MILLISECONDS 100

int64_t counter_now(void) {
    return (int64_t)SDL_GetPerformanceCounter();
}

int64_t counter_frequency(void) {
    return (int64_t)SDL_GetPerformanceFrequency();
}

bool counter_wait(int64_t deadline, SDL_Event *event) {
    while (!SDL_PollEvent(event)) {
        double sleep_seconds =
            (double)(deadline - counter_now()) / (double)counter_frequency() - SPIN_SECONDS;
        if (sleep_seconds >= 0.002) {
            /* SDL waits in whole milliseconds and may overrun by one, so the last is left to a nap. */
            if (SDL_WaitEventTimeout(event,
                                     (int)SDL_min(sleep_seconds * 1000 - 1, LONGEST_SLEEP_MILLISECONDS)))
                return true;
        } else if (sleep_seconds > 0) {
            system_nap(sleep_seconds);
        } else {
            while (counter_now() < deadline) {
            }
            return false;
        }
    }
    return true;
}
