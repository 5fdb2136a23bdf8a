/* A few lines of a lab's own source, to be shown beside what they do, and the values that they worked on.
 *
 * The build cuts out the lines between two marker comments: see cmake/Excerpts.cmake. A NOTE among them is
 * not shown as code. It records a value while the code runs, to be shown beside the line above it. */
#ifndef SCREENS_LABS_COMMON_EXCERPT_H
#define SCREENS_LABS_COMMON_EXCERPT_H

#include <stdbool.h>

typedef struct {
    const char *text;
    int number; /* in its file */
} CodeLine;

typedef struct {
    const CodeLine *lines;
    int count;
    int end; /* the number of the closing marker's line */
} Excerpt;

typedef struct {
    int line_number;
    char text[60];
} Note;

/* From one source file. A NOTE that runs again takes the place of its last value. */
typedef struct {
    Note items[8];
    int count;
} Notes;

/* `notes` may be NULL, where nobody is looking. */
#define NOTE(notes, ...) notes_add(notes, __LINE__, __VA_ARGS__)
void notes_add(Notes *notes, int line_number, const char *format, ...) __attribute__((format(printf, 3, 4)));

/* Whether a NOTE follows one of its lines. */
bool excerpt_has_note(const Excerpt *excerpt, int index);

/* What was noted of one of an excerpt's lines, or "". */
const char *notes_find(const Notes *notes, const Excerpt *excerpt, int index);

static inline const char *true_or_false(bool value) {
    return value ? "true" : "false";
}

#endif
