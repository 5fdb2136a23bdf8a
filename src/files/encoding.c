#include "files/encoding.h"

#include "base/utf8.h"

#include <errno.h>
#include <iconv.h>
#include <stdbool.h>
#include <string.h>

typedef struct {
    const char *name;
    size_t unit_bytes;
} Encoding;

static bool is_utf8(Bytes bytes) {
    const char *end = (const char *)bytes.data + bytes.size;
    for (const char *cursor = (const char *)bytes.data; cursor < end;)
        if ((unsigned char)*cursor < 0x80)
            cursor++;
        else if (utf8_next(&cursor) == UTF8_INVALID)
            return false;
    return true;
}

/* Users' files rely on this choice, so it neither loses a case nor gains one. */
static Encoding encoding_of(Bytes bytes) {
    const uint8_t *first = bytes.data;
    /* Without a mark, UTF-16 shows by the zero half of its first character, which is ASCII in our formats. */
    if (bytes.size >= 2 && ((first[0] == 0xff && first[1] == 0xfe) || (first[0] && !first[1])))
        return (Encoding){"UTF-16LE", 2};
    if (bytes.size >= 2 && ((first[0] == 0xfe && first[1] == 0xff) || (!first[0] && first[1])))
        return (Encoding){"UTF-16BE", 2};
    return (Encoding){bytes_start_with(bytes, "\xef\xbb\xbf") || is_utf8(bytes) ? "UTF-8" : "CP1252", 1};
}

/* What is no character becomes U+FFFD, so that a map's row keeps its length. There is room for one byte more.
 */
static char *decode(Arena *arena, Bytes bytes) {
    Encoding encoding = encoding_of(bytes);
    size_t left = bytes.size;
    size_t room = 3 * bytes.size;
    char *text = ARENA_NEW(arena, char, room + 2);
    char *in = (char *)bytes.data;
    char *out = text;
    iconv_t converter = iconv_open("UTF-8", encoding.name);
    if ((intptr_t)converter == -1) return NULL;
    while (iconv(converter, &in, &left, &out, &room) == (size_t)-1 && errno == EILSEQ) {
        size_t length = utf8_put(out, UTF8_REPLACEMENT);
        out += length, room -= length;
        in += encoding.unit_bytes, left -= encoding.unit_bytes;
    }
    iconv_close(converter);
    return text + strlen(text) == out ? text : NULL;
}

static bool is_invisible(uint32_t character) {
    enum { DOS_END_OF_FILE = 0x1a, FORM_FEED = 0x0c, ZERO_WIDTH_SPACE = 0x200b, BYTE_ORDER_MARK = 0xfeff };
    return character == DOS_END_OF_FILE || character == FORM_FEED || character == ZERO_WIDTH_SPACE ||
           character == BYTE_ORDER_MARK;
}

static uint32_t plain_form(uint32_t character) {
    switch (character) {
    case '\r':
    case 0x2028: return '\n';
    case 0xa0:
    case 0x2007:
    case 0x2009:
    case 0x202f:
    case 0x3000: return ' ';
    case 0x2212: return '-';
    case UTF8_INVALID: return '?';
    default: return character;
    }
}

/* No plain form is longer than what it stands for, so the text is rewritten where it is. */
char *encoding_normalise(Arena *arena, Bytes bytes) {
    char *text = decode(arena, bytes);
    if (!text) return NULL;
    char *out = text;
    for (const char *in = text; *in;) {
        if (*in >= ' ' && (unsigned char)*in < 0x80) {
            *out++ = *in++;
            continue;
        }
        uint32_t character = utf8_next(&in);
        if (character == '\r' && *in == '\n') continue;
        if (!is_invisible(character)) out += utf8_put(out, plain_form(character));
    }
    if (out > text && out[-1] != '\n') *out++ = '\n';
    *out = '\0';
    return text;
}

char *encoding_to_utf8(Arena *arena, Bytes bytes) {
    char *text = decode(arena, bytes);
    if (!text || !*text) return text;
    char *last = text + strlen(text) - 1;
    while (last > text && (*last & 0xc0) == 0x80)
        last--;
    if (is_invisible(utf8_next(&(const char *){last}))) *last = '\0';
    const char *second = text;
    return *text && is_invisible(utf8_next(&second)) ? (char *)second : text;
}
