/* The lines of a profile's file. One table says how a struct is both read and written, so the two cannot
 * drift apart. */
#ifndef PROFILE_FIELDS_H
#define PROFILE_FIELDS_H

#include "files/document.h"

/* After each, the type of the member that it fills. */
typedef enum {
    FIELD_INT,    /* int */
    FIELD_LONG,   /* int64_t */
    FIELD_CHOICE, /* int: `low` for the first of `choices`, and so on */
    FIELD_TEXT,   /* char[high + 1] */
} FieldType;

typedef struct {
    const char *name; /* NULL ends a table */
    FieldType type;
    size_t offset;
    int64_t low, high;
    const char *choices; /* separated by spaces */
} Field;

#define DIFFICULTY_FIELD(offset)                                                                             \
    { "difficulty", FIELD_CHOICE, offset, -1, 1, "easy normal hard" }

/* The largest whole number that is read exactly. */
#define LONG_LIMIT ((int64_t)1 << 53)

/* A file that is being written. */
typedef struct {
    Arena *arena;
    char *letters;
    int length;
} Draft;

void draft_add(Draft *draft, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* What the section leaves out stays as it was. A bad value is an error, and an unknown key a warning. */
void fields_read(const Field *fields, void *target, const Section *section, Diagnostics *diagnostics);
void fields_write(const Field *fields, const void *source, Draft *draft);

/* Copies the word for this value of a FIELD_CHOICE. */
void field_choice(const Field *field, int value, char word[WORD_LIMIT]);

/* False, with the value left alone, when the text is not one of its words. */
bool field_find_choice(const Field *field, const char *text, int *value);

#endif
