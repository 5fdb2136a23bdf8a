#include "files/encoding.h"

#include "base/utf8.h"

#include <stdbool.h>
#include <string.h>

typedef enum { ENCODING_UTF8, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG, ENCODING_WINDOWS_1252 } Encoding;

typedef struct {
    Encoding encoding;
    const uint8_t *next, *end;
} Decoder;

static bool is_utf8(Bytes bytes) {
    const char *end = (const char *)bytes.data + bytes.size;
    for (const char *cursor = (const char *)bytes.data; cursor < end;)
        if ((unsigned char)*cursor < 0x80)
            cursor++;
        else if (utf8_next(&cursor) == UTF8_INVALID)
            return false;
    return true;
}

static Encoding detect(Bytes bytes) {
    const uint8_t *first = bytes.data;
    /* Without a mark, UTF-16 shows by the zero half of its first character, which is ASCII in our formats. */
    if (bytes.size >= 2 && ((first[0] == 0xff && first[1] == 0xfe) || (first[0] && !first[1])))
        return ENCODING_UTF16_LITTLE;
    if (bytes.size >= 2 && ((first[0] == 0xfe && first[1] == 0xff) || (!first[0] && first[1])))
        return ENCODING_UTF16_BIG;
    bool has_utf8_mark = bytes.size >= 3 && first[0] == 0xef && first[1] == 0xbb && first[2] == 0xbf;
    return has_utf8_mark || is_utf8(bytes) ? ENCODING_UTF8 : ENCODING_WINDOWS_1252;
}

static uint32_t next_unit(Decoder *decoder) {
    if (decoder->end - decoder->next < 2) {
        decoder->next = decoder->end;
        return '\n'; /* a lone last byte is a line ending that some tool added */
    }
    uint32_t first = *decoder->next++;
    uint32_t second = *decoder->next++;
    return decoder->encoding == ENCODING_UTF16_BIG ? first << 8 | second : second << 8 | first;
}

static uint32_t next_utf16(Decoder *decoder) {
    uint32_t high = next_unit(decoder);
    if (high < 0xd800 || high >= 0xe000) return high;
    uint32_t low = next_unit(decoder);
    if (high >= 0xdc00 || low < 0xdc00 || low >= 0xe000) return UTF8_INVALID;
    return 0x10000 + ((high - 0xd800) << 10) + (low - 0xdc00);
}

static uint32_t from_windows_1252(uint8_t byte) {
    static const uint16_t from_0x80[32] = {0x20ac, 0xfffd, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021,
                                           0x02c6, 0x2030, 0x0160, 0x2039, 0x0152, 0xfffd, 0x017d, 0xfffd,
                                           0xfffd, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022, 0x2013, 0x2014,
                                           0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0xfffd, 0x017e, 0x0178};
    return byte >= 0x80 && byte < 0xa0 ? from_0x80[byte - 0x80] : byte;
}

static uint32_t next_character(Decoder *decoder) {
    switch (decoder->encoding) {
    case ENCODING_UTF16_LITTLE:
    case ENCODING_UTF16_BIG: return next_utf16(decoder);
    case ENCODING_WINDOWS_1252: return from_windows_1252(*decoder->next++);
    case ENCODING_UTF8: break;
    }
    const char *cursor = (const char *)decoder->next;
    uint32_t character = utf8_next(&cursor);
    decoder->next = (const uint8_t *)cursor;
    return character;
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
    case UTF8_INVALID: return UTF8_REPLACEMENT;
    default: return character;
    }
}

/* Most of any file is ASCII that needs no mending, and goes a run at a time. Gives the run's length. */
static size_t copy_plain_run(Decoder *decoder, char *out) {
    if (decoder->encoding == ENCODING_UTF16_LITTLE || decoder->encoding == ENCODING_UTF16_BIG) return 0;
    const uint8_t *start = decoder->next;
    const uint8_t *at = start;
    while (at < decoder->end && ((*at >= ' ' && *at < 0x80) || *at == '\n'))
        at++;
    decoder->next = at;
    memcpy(out, start, (size_t)(at - start));
    return (size_t)(at - start);
}

char *encoding_normalise(Arena *arena, Bytes bytes) {
    Decoder decoder = {detect(bytes), bytes.data, bytes.data + bytes.size};
    char *text = ARENA_NEW(arena, char, 3 * bytes.size + 2);
    size_t length = 0;
    uint32_t previous = 0;
    while (decoder.next < decoder.end) {
        uint32_t character = next_character(&decoder);
        if (character == 0) return NULL;
        bool ends_crlf = character == '\n' && previous == '\r';
        if (!ends_crlf && !is_invisible(character)) length += utf8_put(text + length, plain_form(character));
        if (character != '\r') length += copy_plain_run(&decoder, text + length);
        previous = character;
    }
    if (length > 0 && text[length - 1] != '\n') text[length] = '\n';
    return text;
}

char *encoding_to_utf8(Arena *arena, Bytes bytes) {
    Decoder decoder = {detect(bytes), bytes.data, bytes.data + bytes.size};
    char *text = ARENA_NEW(arena, char, 3 * bytes.size + 2);
    for (size_t length = 0; decoder.next < decoder.end;) {
        uint32_t character = next_character(&decoder);
        if (character == 0) return NULL;
        bool is_at_an_end = length == 0 || decoder.next >= decoder.end;
        if (!is_at_an_end || !is_invisible(character))
            length += utf8_put(text + length, character == UTF8_INVALID ? UTF8_REPLACEMENT : character);
        length += copy_plain_run(&decoder, text + length);
    }
    return text;
}
