/* Bytes into UTF-8, by the system's own library: see charset_posix.c and charset_windows.c. */
#ifndef FILES_CHARSET_H
#define FILES_CHARSET_H

#include "files/bytes.h"

typedef enum { CHARSET_UTF8, CHARSET_UTF16_LITTLE, CHARSET_UTF16_BIG, CHARSET_WINDOWS_1252 } Charset;

/* `out` has room for three times the bytes. What is no character becomes U+FFFD, so that a map's row keeps
 * its length, and one that is cut off at the end is dropped. Gives the end of the text, or NULL. */
char *charset_convert(Charset charset, Bytes bytes, char *out);

#endif
