/* A signal is a name and a count. Whatever sends one adds to the count, and whatever waits for one looks at
 * it, so neither knows of the other, and it does not matter which of them comes first. */
#ifndef GAME_SIGNALS_H
#define GAME_SIGNALS_H

#include "game/world.h"

static inline void signal_send(World *world, int signal, int times) {
    if (signal == NO_SIGNAL) return;
    Sendings *sendings = &world->signals[signal];
    *sendings = (Sendings){int_min(sendings->count + times, INT32_MAX / 2), world->tally.time};
}

/* Leaving out the first `heard` sendings. False for a wait that is not for a signal. */
static inline bool signal_has_come(const World *world, Wait wait, int heard) {
    return wait.signal != NO_SIGNAL && world->signals[wait.signal].count - heard >= wait.count;
}

/* For one that began this long ago. False for a wait for nothing, which never ends. */
static inline bool wait_is_over(const World *world, Wait wait, double seconds) {
    return wait.seconds > 0 ? seconds >= wait.seconds : signal_has_come(world, wait, 0);
}

#endif
