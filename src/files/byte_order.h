/* Numbers in a file's header. Past the end there are only zeros. */
#ifndef FILES_BYTE_ORDER_H
#define FILES_BYTE_ORDER_H

#include "files/disk.h"

static inline uint32_t byte_at(Bytes bytes, size_t at) {
    return at < bytes.size ? bytes.data[at] : 0;
}

static inline uint32_t big(Bytes bytes, size_t at, int length) {
    return length == 0 ? 0 : big(bytes, at, length - 1) << 8 | byte_at(bytes, at + (size_t)length - 1);
}

static inline uint32_t little(Bytes bytes, size_t at, int length) {
    return length == 0 ? 0 : little(bytes, at + 1, length - 1) << 8 | byte_at(bytes, at);
}

#endif
