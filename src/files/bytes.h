/* A file's bytes, and the numbers in its header. Past the end there are only zeros. */
#ifndef FILES_BYTES_H
#define FILES_BYTES_H

#include "base/hash.h"

#include <stdbool.h>
#include <stddef.h>

/* What was read from disk has a zero byte after its last. */
typedef struct {
    const uint8_t *data;
    size_t size;
} Bytes;

static inline bool bytes_have_at(Bytes bytes, size_t at, const char *text) {
    return at + strlen(text) <= bytes.size && memcmp(bytes.data + at, text, strlen(text)) == 0;
}

static inline bool bytes_start_with(Bytes bytes, const char *text) {
    return bytes_have_at(bytes, 0, text);
}

static inline bool bytes_are_same(Bytes a, Bytes b) {
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

static inline uint64_t bytes_checksum(Bytes bytes) {
    uint64_t hash = 0;
    for (size_t i = 0; i < bytes.size; i++)
        hash_bits(&hash, bytes.data[i]);
    return hash_mix(hash);
}

static inline uint32_t byte_at(Bytes bytes, size_t at) {
    return at < bytes.size ? bytes.data[at] : 0;
}

static inline uint32_t big_endian_at(Bytes bytes, size_t at, size_t length) {
    uint32_t number = 0;
    for (size_t i = 0; i < length; i++)
        number = number << 8 | byte_at(bytes, at + i);
    return number;
}

static inline uint32_t little_endian_at(Bytes bytes, size_t at, size_t length) {
    uint32_t number = 0;
    for (size_t i = length; i > 0; i--)
        number = number << 8 | byte_at(bytes, at + i - 1);
    return number;
}

#endif
