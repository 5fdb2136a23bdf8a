/* All text inside the program is UTF-8. */
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include "base/arena.h"

#include <stdint.h>

enum { UTF8_INVALID = 0x110000, UTF8_REPLACEMENT = 0xfffd, UTF8_LONGEST = 4 };

/* Reads the character at *cursor in zero-terminated text and moves past it. A byte that starts no valid
 * character is passed alone, and gives UTF8_INVALID. */
uint32_t utf8_next(const char **cursor);

/* Writes one character, with no terminator, and returns its length in bytes. */
size_t utf8_put(char *out, uint32_t character);

/* How many characters start in [from, to). */
int utf8_count(const char *from, const char *to);

/* The character itself, or a harmless stand-in for one that a terminal would obey or choke on. */
uint32_t utf8_printable(uint32_t character);
char *utf8_printable_copy(Arena *arena, const char *text);

/* The same, cut between characters if it does not fit. */
void utf8_printable_into(char *out, size_t size, const char *text);

#endif
