#include "content/tiled/syntax/libraries.h"

const char *unpack_zstd(Bytes packed, uint8_t *out, size_t size) { // NOLINT(readability-non-const-parameter)
    (void)packed, (void)out, (void)size;
    return "this Deltawing was built without zstd; in Tiled, set the map's Tile Layer Format to CSV";
}
