#include "content/tiled/write/section_writer.h"

#include <string.h>

int original_object_id(const Original *original, int kind) {
    return kind - original->text->definitions.first_own_kind + 1;
}

/* The last value; or for a list, all of them, a line each. NULL when the key is not set. */
static const char *value_of(Arena *arena, const Document *document, const char *type, const Key *key) {
    TextBuffer value = {.arena = arena};
    for (const Section *section = NULL; document_next(document, type, &section);) {
        Lines lines = section->lines;
        for (Entry entry; lines_next_entry(&lines, &entry, NULL);) {
            if (strcmp(entry.key, key->name) != 0) continue;
            if (!key_is_list(key)) value.length = 0;
            text_format(&value, "%s%s", value.length > 0 ? "\n" : "", entry.value);
        }
    }
    return value.text;
}

/* Tiled draws a link to another object as an arrow. */
static TypedValue typed_or_linked(const Original *original, const Key *key, const char *value) {
    char name[WORD_LIMIT];
    word_fold_whole(name, value);
    int kind = key->type == KEY_KIND && key->roles == ROLE_BIT(ROLE_PATH)
                   ? level_find(original->level, key->roles, name)
                   : NONE;
    if (kind < original->text->definitions.first_own_kind) return markup_typed(original->arena, key, value);
    return (TypedValue){"object", arena_format(original->arena, "%d", original_object_id(original, kind))};
}

static bool is_listed(const char *const *names, const char *name) {
    while (*names && strcmp(*names, name) != 0)
        names++;
    return *names != NULL;
}

void original_write_keys(const Original *original, TextBuffer *out, int indent, const Document *document,
                         const char *type, Keys keys, const char *const *left_out) {
    KeyList list = keys_list(keys);
    for (int i = 0; i < list.count; i++) {
        const Key *key = list.items[i];
        const char *value = key_is_place(key) || is_listed(left_out, key->name)
                                ? NULL
                                : value_of(original->arena, document, type, key);
        if (value)
            markup_property(out, indent, key->name, typed_or_linked(original, key, value),
                            original->has_project ? markup_enum_name(original->arena, type, key) : NULL);
    }
}
