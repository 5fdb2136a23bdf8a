/* Colours as people write them. The text is in small letters, and one that is no colour leaves it alone. */
#ifndef CONTENT_TEXT_COLOUR_VALUE_H
#define CONTENT_TEXT_COLOUR_VALUE_H

#include "content/kind.h"

/* Six hexadecimal digits, with or without a # before them. */
bool colour_parse_digits(const char *text, Colour *colour);

/* The other ways: #f92, 0xff9c2e, a name from CSS, or three numbers, bare or in rgb( ). */
bool colour_parse(const char *text, Colour *colour);

#endif
