#include "files/charset.h"

#include "base/utf8.h"

#include <windows.h>

enum { WINDOWS_1252 = 1252 };

/* Windows would mend it too, but with fewer U+FFFD than iconv, and a map's row must be as long everywhere. */
static char *mend_utf8(Bytes bytes, char *out) {
    const char *end = (const char *)bytes.data + bytes.size;
    for (const char *in = (const char *)bytes.data; in < end;) {
        unsigned char lead = (unsigned char)*in;
        int length = lead < 0xc2 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
        if (length > end - in && utf8_count(in, end) == 1) break;
        uint32_t character = utf8_next(&in);
        out += utf8_put(out, character == UTF8_INVALID ? UTF8_REPLACEMENT : character);
    }
    return out;
}

char *charset_convert(Charset charset, Bytes bytes, char *out) {
    if (charset == CHARSET_UTF8) return mend_utf8(bytes, out);
    Arena arena = {0};
    int size = (int)bytes.size;
    int count = size / 2;
    WCHAR *wide = ARENA_NEW(&arena, WCHAR, size + 1);
    if (charset == CHARSET_WINDOWS_1252) {
        count = MultiByteToWideChar(WINDOWS_1252, 0, (const char *)bytes.data, size, wide, size);
        for (int i = 0; i < count; i++)
            if (wide[i] >= 0x80 && wide[i] < 0xa0) wide[i] = UTF8_REPLACEMENT; /* its five unused bytes */
    } else {
        for (int i = 0; i < count; i++)
            wide[i] = (WCHAR)(charset == CHARSET_UTF16_BIG ? big_endian_at
                                                           : little_endian_at)(bytes, 2 * (size_t)i, 2);
        if (count > 0 && IS_HIGH_SURROGATE(wide[count - 1])) count--;
    }
    out += WideCharToMultiByte(CP_UTF8, 0, wide, count, out, 3 * size, NULL, NULL);
    arena_free(&arena);
    return out;
}
