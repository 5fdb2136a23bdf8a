/* A file's bytes, and the numbers in its header. Past the end there are only zeros. */
#ifndef FILES_BYTES_H
#define FILES_BYTES_H

#include <stddef.h>
#include <stdint.h>

/* What was read from disk has a zero byte after its last. */
typedef struct {
    const uint8_t *data;
    size_t size;
} Bytes;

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
