/* Where an endless run's seed comes from, when the player has not typed one. */
#ifndef ENDLESS_SEED_H
#define ENDLESS_SEED_H

#include "base/hash.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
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

/* A link to an endless run is the site's address, this, and the seed. */
#define SEED_QUERY "?level=endless&seed="

static inline bool seed_in_link(const char *text, uint64_t *seed) {
    const char *query = strstr(text, SEED_QUERY);
    char *end = NULL;
    if (query) *seed = strtoull(query + strlen(SEED_QUERY), &end, 10);
    return query && end > query + strlen(SEED_QUERY);
}

#endif
