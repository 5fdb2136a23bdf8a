#include "base/text_buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Gives the place for this many more bytes and a zero, and counts them in. */
static char *extend(TextBuffer *buffer, size_t length) {
    if (buffer->length + length >= buffer->capacity) {
        buffer->capacity = 2 * (buffer->length + length) + 1;
        char *larger = ARENA_NEW(buffer->arena, char, buffer->capacity);
        if (buffer->text) memcpy(larger, buffer->text, buffer->length);
        buffer->text = larger;
    }
    buffer->length += length;
    buffer->text[buffer->length] = '\0';
    return buffer->text + buffer->length - length;
}

void text_add(TextBuffer *buffer, const char *text, size_t length) {
    memcpy(extend(buffer, length), text, length);
}

void text_format(TextBuffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length < 0) return;
    va_start(arguments, format);
    vsnprintf(extend(buffer, (size_t)length), (size_t)length + 1, format, arguments);
    va_end(arguments);
}
