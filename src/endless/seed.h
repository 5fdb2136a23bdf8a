/* Where an endless run's seed comes from, when the player has not typed one. */
#ifndef ENDLESS_SEED_H
#define ENDLESS_SEED_H

#include "base/hash.h"

#include <time.h>

/* Six digits, which are easy to tell a friend. */
static inline uint64_t seed_draw(int64_t counter) {
    return 100000 + hash_mix((uint64_t)counter) % 900000;
}

/* The date in UTC, such as 20270131, so that everyone has the same daily run with no server. */
static inline uint64_t seed_of_day(time_t now) {
    const struct tm *utc = gmtime(&now);
    return utc ? (uint64_t)(utc->tm_year + 1900) * 10000 + (uint64_t)(utc->tm_mon + 1) * 100 +
                     (uint64_t)utc->tm_mday
               : 0;
}

#endif
