/* Text that is built a piece at a time. `TextBuffer buffer = {.arena = &arena};` is ready to use. */
#ifndef BASE_TEXT_BUFFER_H
#define BASE_TEXT_BUFFER_H

#include "base/arena.h"

typedef struct {
    Arena *arena;
    char *text; /* NULL until something is added, and from then on it ends in a zero */
    size_t length, capacity;
} TextBuffer;

void text_add(TextBuffer *buffer, const char *text, size_t length);
void text_format(TextBuffer *buffer, const char *format, ...) __attribute__((format(printf, 2, 3)));

#endif
