/* Reading a decimal number from text, whatever the locale. */
#ifndef BASE_NUMBER_H
#define BASE_NUMBER_H

#include <stdbool.h>
#include <stddef.h>

/* Reads all `length` bytes as one number, such as 12, -0.5, .5 or 1e3. Anything else is refused: trailing
 * text, hexadecimal, "nan", "inf", and a value too large for a double. */
bool number_parse(const char *text, size_t length, double *value);

#endif
