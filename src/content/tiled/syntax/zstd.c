#include "content/tiled/syntax/libraries.h"

#include <zstd.h>
#include <zstd_errors.h>

const char *unpack_zstd(Bytes packed, uint8_t *out, size_t size) {
    size_t result = ZSTD_decompress(out, size, packed.data, packed.size);
    if (!ZSTD_isError(result)) return result == size ? NULL : UNPACKS_TO_LESS;
    return ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall ? UNPACKS_TO_MORE
                                                                    : "its zstd data is damaged or cut short";
}
