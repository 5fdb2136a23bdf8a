#include "base/diagnostics.h"

#include "base/scalar.h"
#include "base/utf8.h"

#include <stdarg.h>
#include <string.h>

enum { CAUSE_LIMIT = 1500, QUOTE_LENGTH = 76, QUOTE_LEAD = 60 };

static const char *quote_from(Arena *arena, const char *text, int skipped) {
    for (int i = 0; *text && i < skipped; i++)
        utf8_next(&text);
    const char *end = text;
    for (int i = 0; *end && i < QUOTE_LENGTH; i++)
        utf8_next(&end);
    return utf8_printable_copy(arena, arena_text(arena, text, (size_t)(end - text)));
}

static bool belongs_before(const Diagnostic *a, const Diagnostic *b) {
    if (a->line == 0 || strcmp(a->file, b->file) != 0) return false;
    return a->line < b->line || (a->line == b->line && a->column < b->column);
}

static void add(Diagnostics *diagnostics, Severity severity, Place place, const char *format,
                va_list arguments) {
    int *tally = severity == SEVERITY_ERROR ? &diagnostics->errors : &diagnostics->warnings;
    if (++*tally > DIAGNOSTICS_LIMIT) return;

    Arena *arena = diagnostics->arena;
    char cause[CAUSE_LIMIT];
    vsnprintf(cause, sizeof cause, format, arguments);
    int skipped = place.column > QUOTE_LENGTH ? place.column - QUOTE_LEAD : 0;
    Diagnostic added = {
        .severity = severity,
        .file = utf8_printable_copy(arena, place.file),
        .line = place.line,
        .column = place.column,
        .cause = utf8_printable_copy(arena, cause),
        .quote = place.text ? quote_from(arena, place.text, skipped) : NULL,
        .caret = int_max(0, place.column - 1 - skipped),
    };
    Diagnostic *slot = ARENA_APPEND(arena, diagnostics->items, diagnostics->count);
    for (; slot > diagnostics->items && belongs_before(&added, slot - 1); slot--)
        slot[0] = slot[-1];
    *slot = added;
}

void diagnostics_error(Diagnostics *diagnostics, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(diagnostics, SEVERITY_ERROR, place, format, arguments);
    va_end(arguments);
}

void diagnostics_warning(Diagnostics *diagnostics, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(diagnostics, SEVERITY_WARNING, place, format, arguments);
    va_end(arguments);
}

void diagnostics_add_as_warnings(Diagnostics *diagnostics, const Diagnostics *other, Severity severity,
                                 const char *ending) {
    for (int i = 0; i < other->count; i++) {
        const Diagnostic *item = &other->items[i];
        if (item->severity == severity)
            diagnostics_warning(diagnostics, (Place){item->file, item->line, item->column, NULL}, "%s%s",
                                item->cause, ending);
    }
}

bool diagnostics_full(const Diagnostics *diagnostics) {
    return diagnostics->errors >= DIAGNOSTICS_LIMIT;
}

void diagnostic_format(const Diagnostic *diagnostic, char *out, size_t size) {
    const char *severity = diagnostic->severity == SEVERITY_ERROR ? "error" : "warning";
    if (diagnostic->line > 0) {
        snprintf(out, size, "%s:%d:%d: %s: %s", diagnostic->file, diagnostic->line, diagnostic->column,
                 severity, diagnostic->cause);
    } else {
        snprintf(out, size, "%s: %s: %s", diagnostic->file, severity, diagnostic->cause);
    }
}

const Diagnostic *diagnostics_first_error(const Diagnostics *diagnostics) {
    for (int i = 0; i < diagnostics->count; i++)
        if (diagnostics->items[i].severity == SEVERITY_ERROR) return &diagnostics->items[i];
    return NULL;
}

void diagnostics_print(const Diagnostics *diagnostics, FILE *out) {
    for (int i = 0; i < diagnostics->count; i++) {
        const Diagnostic *diagnostic = &diagnostics->items[i];
        char message[4 * CAUSE_LIMIT];
        diagnostic_format(diagnostic, message, sizeof message);
        fprintf(out, "%s\n", message);
        if (diagnostic->quote)
            fprintf(out, "%5d | %s\n      | %*s^\n", diagnostic->line, diagnostic->quote, diagnostic->caret,
                    "");
    }
    int left_out = diagnostics->errors + diagnostics->warnings - diagnostics->count;
    if (left_out > 0) fprintf(out, "... and %d more problems\n", left_out);
    fflush(out);
}
