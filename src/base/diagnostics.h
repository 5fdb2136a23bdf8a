/* What is wrong with a file. Readers add to a list and carry on, so that one run shows every problem; the
 * caller decides whether the list goes to a terminal, into JSON or onto the screen. */
#ifndef BASE_DIAGNOSTICS_H
#define BASE_DIAGNOSTICS_H

#include "base/arena.h"

#include <stdbool.h>
#include <stdio.h>

enum { DIAGNOSTICS_LIMIT = 200 };

typedef struct {
    const char *file;
    int line, column; /* from 1, in characters; line 0 means the file as a whole */
    const char *text; /* the whole line, or NULL */
} Place;

typedef enum { SEVERITY_WARNING, SEVERITY_ERROR } Severity;

/* Its texts are safe to print, whatever the file held. */
typedef struct {
    Severity severity;
    const char *file;
    int line, column;
    const char *cause;
    const char *quote; /* the part of the line round the fault, or NULL */
    int caret;         /* how many of the quote's characters come before the fault */
} Diagnostic;

typedef struct {
    Arena *arena;
    Diagnostic *items; /* in the order of their lines, file by file */
    int count;
    int errors, warnings; /* these go on counting after DIAGNOSTICS_LIMIT of each are kept */
} Diagnostics;

void diagnostics_error(Diagnostics *diagnostics, Place place, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void diagnostics_warning(Diagnostics *diagnostics, Place place, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Adds those of another list's that have this severity, each as a warning with `ending` after its cause. */
void diagnostics_add_as_warnings(Diagnostics *diagnostics, const Diagnostics *other, Severity severity,
                                 const char *ending);

const Diagnostic *diagnostics_first_error(const Diagnostics *diagnostics); /* or NULL */

/* Whether further errors are only counted, so that it is not worth working out their advice. */
bool diagnostics_full(const Diagnostics *diagnostics);

/* `file:line:column: error: cause` */
void diagnostic_format(const Diagnostic *diagnostic, char *out, size_t size);

/* Each as above, with its line quoted and a caret. */
void diagnostics_print(const Diagnostics *diagnostics, FILE *out);

#endif
