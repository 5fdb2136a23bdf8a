/* Adds several named values to a hash at once. */
#ifndef GAME_HASHING_H
#define GAME_HASHING_H

#include "base/hash.h"
#include "base/scalar.h"

#define HASH_INTS(hash, ...)                                                                                 \
    hash_ints(hash, (const int64_t[]){__VA_ARGS__}, COUNT_OF(((const int64_t[]){__VA_ARGS__})))
#define HASH_DOUBLES(hash, ...)                                                                              \
    hash_doubles(hash, (const double[]){__VA_ARGS__}, COUNT_OF(((const double[]){__VA_ARGS__})))

static inline void hash_ints(uint64_t *hash, const int64_t *values, int count) {
    for (int i = 0; i < count; i++)
        hash_int(hash, values[i]);
}

static inline void hash_doubles(uint64_t *hash, const double *values, int count) {
    for (int i = 0; i < count; i++)
        hash_double(hash, values[i]);
}

#endif
