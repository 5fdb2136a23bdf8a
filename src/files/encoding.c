#include "files/encoding.h"

#include "base/utf8.h"

#include <stdbool.h>
#include <string.h>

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
Charset encoding_of(Bytes bytes) {
    const uint8_t *first = bytes.data;
    /* Without a mark, UTF-16 shows by the zero half of its first character, which is ASCII in our formats. */
    if (bytes.size >= 2 && ((first[0] == 0xff && first[1] == 0xfe) || (first[0] && !first[1])))
        return CHARSET_UTF16_LITTLE;
    if (bytes.size >= 2 && ((first[0] == 0xfe && first[1] == 0xff) || (!first[0] && first[1])))
        return CHARSET_UTF16_BIG;
    return bytes_start_with(bytes, "\xef\xbb\xbf") || is_utf8(bytes) ? CHARSET_UTF8 : CHARSET_WINDOWS_1252;
}

/* The text has room for one byte more. */
static char *decode(Arena *arena, Bytes bytes) {
    char *text = ARENA_NEW(arena, char, 3 * bytes.size + 2);
    const char *end = charset_convert(encoding_of(bytes), bytes, text);
    return text + strlen(text) == end ? text : NULL;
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
