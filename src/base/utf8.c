#include "base/utf8.h"

#include <stdbool.h>
#include <string.h>

static bool is_continuation(unsigned char byte) {
    return (byte & 0xc0) == 0x80;
}

uint32_t utf8_next(const char **cursor) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)*cursor;
    *cursor += 1;
    if (bytes[0] < 0x80) return bytes[0];
    if (bytes[0] < 0xc0 || bytes[0] > 0xf4) return UTF8_INVALID;

    int length = bytes[0] < 0xe0 ? 2 : bytes[0] < 0xf0 ? 3 : 4;
    uint32_t character = bytes[0] & (0x7fU >> length);
    for (int i = 1; i < length; i++) {
        if (!is_continuation(bytes[i])) return UTF8_INVALID;
        character = character << 6 | (bytes[i] & 0x3fU);
    }
    bool is_surrogate = character >= 0xd800 && character < 0xe000;
    if (character < smallest[length] || character >= UTF8_INVALID || is_surrogate) return UTF8_INVALID;
    *cursor += length - 1;
    return character;
}

size_t utf8_put(char *out, uint32_t character) {
    static const uint32_t lead[] = {0, 0, 0xc0, 0xe0, 0xf0};
    size_t length = character < 0x80 ? 1 : character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
    for (size_t i = length - 1; i > 0; i--, character >>= 6)
        out[i] = (char)(0x80 | (character & 0x3f));
    out[0] = (char)(lead[length] | character);
    return length;
}

int utf8_count(const char *from, const char *to) {
    int count = 0;
    for (; from < to; from++)
        count += !is_continuation((unsigned char)*from);
    return count;
}

uint32_t utf8_printable(uint32_t character) {
    if (character == '\t') return ' ';
    bool is_control = character < 0x20 || (character >= 0x7f && character < 0xa0);
    bool turns_text_round =
        (character >= 0x202a && character <= 0x202e) || (character >= 0x2066 && character <= 0x2069);
    return is_control || turns_text_round || character == UTF8_INVALID ? UTF8_REPLACEMENT : character;
}

char *utf8_printable_copy(Arena *arena, const char *text) {
    char *copy = ARENA_NEW(arena, char, 3 * strlen(text) + 1);
    for (char *end = copy; *text;)
        end += utf8_put(end, utf8_printable(utf8_next(&text)));
    return copy;
}

void utf8_printable_into(char *out, size_t size, const char *text) {
    size_t length = 0;
    while (*text && length + UTF8_LONGEST < size)
        length += utf8_put(out + length, utf8_printable(utf8_next(&text)));
    out[length] = '\0';
}
