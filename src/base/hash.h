/* A 64-bit fingerprint, built up one named field at a time. Hashing a struct's bytes would take in its
 * padding, which compilers fill as they please. It tells runs apart; it does not resist forgery. */
#ifndef BASE_HASH_H
#define BASE_HASH_H

#include "base/vec2.h"

#include <stdint.h>
#include <string.h>

/* Stirs the bits so that each one in changes about half of those out. These are SplitMix64's constants. */
static inline uint64_t hash_mix(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

#define HASH_GOLDEN_STEP 0x9e3779b97f4a7c15U

static inline void hash_bits(uint64_t *hash, uint64_t bits) {
    *hash = hash_mix(*hash + HASH_GOLDEN_STEP) ^ bits;
}

static inline void hash_int(uint64_t *hash, int64_t value) {
    hash_bits(hash, (uint64_t)value);
}

static inline void hash_double(uint64_t *hash, double value) {
    value += 0.0; /* -0 becomes 0: they play alike. */
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    hash_bits(hash, bits);
}

static inline void hash_vec2(uint64_t *hash, Vec2 v) {
    hash_double(hash, v.x);
    hash_double(hash, v.y);
}

#endif
