#include "files/charset.h"

#include "base/utf8.h"

#include <errno.h>
#include <iconv.h>

char *charset_convert(Charset charset, Bytes bytes, char *out) {
    static const struct {
        const char *name;
        size_t unit_bytes;
    } charsets[] = {{"UTF-8", 1}, {"UTF-16LE", 2}, {"UTF-16BE", 2}, {"CP1252", 1}};
    size_t left = bytes.size;
    size_t room = 3 * bytes.size;
    char *in = (char *)bytes.data;
    iconv_t converter = iconv_open("UTF-8", charsets[charset].name);
    if ((intptr_t)converter == -1) return NULL;
    while (iconv(converter, &in, &left, &out, &room) == (size_t)-1 && errno == EILSEQ) {
        size_t length = utf8_put(out, UTF8_REPLACEMENT);
        out += length, room -= length;
        in += charsets[charset].unit_bytes, left -= charsets[charset].unit_bytes;
    }
    iconv_close(converter);
    return out;
}
