#include "profile/fields.h"

#include "base/number.h"
#include "base/scalar.h"
#include "base/spelling.h"

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <string.h>

void draft_add(Draft *draft, const char *format, ...) {
    char line[VALUE_LIMIT + WORD_LIMIT];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    for (const char *letter = line; *letter; letter++)
        *ARENA_APPEND(draft->arena, draft->letters, draft->length) = *letter;
}

void field_choice(const Field *field, int value, char word[WORD_LIMIT]) {
    const char *at = field->choices;
    for (int64_t i = field->low; i < value; i++)
        at += strcspn(at, " ") + 1;
    word_fold(word, at, at + strcspn(at, " "));
}

bool field_find_choice(const Field *field, const char *text, int *value) {
    char typed[WORD_LIMIT];
    word_fold(typed, text, text + strlen(text));
    for (int choice = (int)field->low; choice <= field->high; choice++) {
        char word[WORD_LIMIT];
        field_choice(field, choice, word);
        if (strcmp(word, typed) != 0) continue;
        *value = choice;
        return true;
    }
    return false;
}

static void read_field(const Field *field, void *member, const Entry *entry, Diagnostics *diagnostics) {
    size_t length = strlen(entry->value);
    double number;
    switch (field->type) {
    case FIELD_INT:
    case FIELD_LONG:
        if (!number_parse(entry->value, length, &number) || number != floor(number) ||
            number < (double)field->low || number > (double)field->high)
            diagnostics_error(diagnostics, entry->value_place,
                              "%s is a whole number from %" PRId64 " to %" PRId64, field->name, field->low,
                              field->high);
        else if (field->type == FIELD_INT)
            *(int *)member = (int)number;
        else
            *(int64_t *)member = (int64_t)number;
        break;
    case FIELD_CHOICE:
        if (!field_find_choice(field, entry->value, member))
            diagnostics_error(diagnostics, entry->value_place, "%s is one of: %s", field->name,
                              field->choices);
        break;
    case FIELD_TEXT:
        if ((int64_t)length <= field->high)
            memcpy(member, entry->value, length + 1);
        else
            diagnostics_error(diagnostics, entry->value_place, "%s is at most %" PRId64 " bytes long",
                              field->name, field->high);
        break;
    }
}

void fields_read(const Field *fields, void *target, const Section *section, Diagnostics *diagnostics) {
    Lines lines = section->lines;
    for (Entry entry; lines_next_entry(&lines, &entry, diagnostics);) {
        Spelling spelling = spelling_of(entry.key);
        const Field *field = fields;
        for (; field->name && strcmp(field->name, entry.key) != 0; field++)
            spelling_offer(&spelling, field->name);
        if (field->name)
            read_field(field, (char *)target + field->offset, &entry, diagnostics);
        else if (strcmp(entry.key, "format") != 0)
            diagnostics_warning(diagnostics, entry.key_place, "there is no key '%s' here%s", entry.key,
                                spelling_advice(&spelling));
    }
}

/* In quotes that the text cannot end early. */
static void write_text(Draft *draft, const char *key, const char *text) {
    static const char *const quotes[][2] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}};
    int pair = 0;
    while (pair < COUNT_OF(quotes) && strstr(text, quotes[pair][1]))
        pair++;
    pair %= COUNT_OF(quotes);
    draft_add(draft, "%s = %s", key, quotes[pair][0]);
    for (; *text; text++)
        draft_add(draft, "%c", (unsigned char)*text < ' ' || (pair == 0 && *text == '"') ? '?' : *text);
    draft_add(draft, "%s\n", quotes[pair][1]);
}

void fields_write(const Field *fields, const void *source, Draft *draft) {
    for (const Field *field = fields; field->name; field++) {
        const void *member = (const char *)source + field->offset;
        char word[WORD_LIMIT];
        switch (field->type) {
        case FIELD_INT: draft_add(draft, "%s = %d\n", field->name, *(const int *)member); break;
        case FIELD_LONG: draft_add(draft, "%s = %" PRId64 "\n", field->name, *(const int64_t *)member); break;
        case FIELD_TEXT: write_text(draft, field->name, member); break;
        case FIELD_CHOICE:
            field_choice(field, *(const int *)member, word);
            draft_add(draft, "%s = %s\n", field->name, word);
            break;
        }
    }
}
