/* Seeded random numbers (SplitMix64). Whoever needs some owns a Random, so sparks on the screen can never
 * change what the rules draw next. Any value is a good seed: `Random random = {seed};`. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include "base/hash.h"

typedef struct {
    uint64_t state;
} Random;

static inline uint64_t random_bits(Random *random) {
    random->state += HASH_GOLDEN_STEP;
    return hash_mix(random->state);
}

/* From `low` up to, but not including, `high`. */
static inline double random_between(Random *random, double low, double high) {
    return low + (high - low) * ((double)(random_bits(random) >> 11) / (double)(UINT64_C(1) << 53));
}

/* From 0 to count - 1. */
static inline int random_below(Random *random, int count) {
    return (int)(((random_bits(random) >> 32) * (uint64_t)count) >> 32);
}

#endif
