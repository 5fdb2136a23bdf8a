#include "screens/labs/common/excerpt.h"

#include "base/scalar.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

void notes_add(Notes *notes, int line_number, const char *format, ...) {
    if (!notes) return;
    int index = 0;
    while (index < notes->count && notes->items[index].line_number != line_number)
        index++;
    assert(index < COUNT_OF(notes->items));
    notes->count = int_max(notes->count, index + 1);

    Note *note = &notes->items[index];
    note->line_number = line_number;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(note->text, sizeof note->text, format, arguments);
    va_end(arguments);
}

static int next_line_number(const Excerpt *excerpt, int index) {
    return index + 1 < excerpt->count ? excerpt->lines[index + 1].number : excerpt->end;
}

bool excerpt_has_note(const Excerpt *excerpt, int index) {
    return next_line_number(excerpt, index) > excerpt->lines[index].number + 1;
}

const char *notes_find(const Notes *notes, const Excerpt *excerpt, int index) {
    int next = next_line_number(excerpt, index);
    for (const Note *note = notes->items; note < notes->items + notes->count; note++)
        if (excerpt->lines[index].number < note->line_number && note->line_number < next) return note->text;
    return "";
}
