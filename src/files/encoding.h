/* Text as editors really save it, made uniform. */
#ifndef FILES_ENCODING_H
#define FILES_ENCODING_H

#include "base/arena.h"
#include "files/charset.h"

Charset encoding_of(Bytes bytes);

/* Takes UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark, and gives UTF-8 in which every line
 * ends in \n, no-break spaces are spaces and invisible characters are gone. Gives NULL for what is not text.
 */
char *encoding_normalise(Arena *arena, Bytes bytes);

/* For a syntax in which every character counts: only an invisible one at either end is dropped. */
char *encoding_to_utf8(Arena *arena, Bytes bytes);

#endif
