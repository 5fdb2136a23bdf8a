#include "base/number.h"

#include <float.h>
#include <locale.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

bool number_parse(const char *text, size_t length, double *value) {
    char copy[400];
    if (length == 0 || length >= sizeof copy) return false;
    for (size_t i = 0; i < length; i++) {
        if (text[i] == '\0' || !strchr("0123456789+-.eE", text[i])) return false;
        copy[i] = text[i];
        /* strtod wants the decimal mark of whatever locale the host program has set. */
        if (text[i] == '.') copy[i] = *localeconv()->decimal_point;
    }
    copy[length] = '\0';
    char *end;
    double parsed = strtod(copy, &end);
    if (end != copy + length || fabs(parsed) > DBL_MAX) return false;
    *value = parsed;
    return true;
}
