#include "content/tiled/syntax/libraries.h"

#define ZLIB_CONST
#include <zlib.h>

enum { EITHER_HEADER = 32 };

const char *unpack_zlib(Bytes packed, uint8_t *out, size_t size) {
    z_stream stream = {.next_in = packed.data, .avail_in = (uInt)packed.size, .avail_out = (uInt)size};
    stream.next_out = out;
    if (inflateInit2(&stream, MAX_WBITS + EITHER_HEADER) != Z_OK) return "zlib cannot start";
    int result = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (result == Z_STREAM_END) return stream.avail_out == 0 ? NULL : UNPACKS_TO_LESS;
    bool is_full = result == Z_BUF_ERROR && stream.avail_out == 0 && stream.avail_in > 0;
    return is_full ? UNPACKS_TO_MORE : "its zlib or gzip data is damaged or cut short";
}
