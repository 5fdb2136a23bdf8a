#include "content/tiled/write/markup.h"

#include "base/number.h"
#include "base/utf8.h"

#include <string.h>

const char *markup_escaped(Arena *arena, const char *text) {
    TextBuffer out = {.arena = arena};
    while (*text) {
        uint32_t character = utf8_next(&text);
        char bytes[UTF8_LONGEST];
        bool is_forbidden =
            character < ' ' || character == 0xfffe || character == 0xffff || character == UTF8_INVALID;
        if (character < 128 && strchr("<>&\"\t\n", (int)character))
            text_format(&out, "&#%u;", (unsigned)character);
        else
            text_add(&out, bytes, utf8_put(bytes, is_forbidden ? UTF8_REPLACEMENT : character));
    }
    return out.text ? out.text : "";
}

TypedValue markup_typed(Arena *arena, const Key *key, const char *value) {
    char word[WORD_LIMIT];
    word_fold_whole(word, value);
    double number;
    bool flag;
    bool is_number = number_parse(value, strlen(value), &number);
    if (key->type == KEY_INTEGER && is_number)
        return (TypedValue){"int", arena_format(arena, "%.0f", number)};
    if (key->type == KEY_NUMBER && is_number) return (TypedValue){"float", value};
    if (key->type == KEY_FLAG && flag_parse(word, &flag))
        return (TypedValue){"bool", flag ? "true" : "false"};
    if (key->type == KEY_CHOICE) return (TypedValue){"string", arena_format(arena, "%s", word)};
    if (key->type == KEY_COLOUR && strcmp(word, "none") != 0)
        return (TypedValue){"color", arena_format(arena, "#ff%s", word + (*word == '#'))};
    return (TypedValue){"string", value};
}

const char *markup_enum_name(Arena *arena, const char *section, const Key *key) {
    return key->type == KEY_CHOICE ? arena_format(arena, "%s %s", section, key->name) : NULL;
}

void markup_property(TextBuffer *out, int indent, const char *name, TypedValue typed, const char *enum_name) {
    text_format(out, "%*s<property name=\"%s\"", indent, "", name);
    if (strcmp(typed.type, "string") != 0) text_format(out, " type=\"%s\"", typed.type);
    if (enum_name) text_format(out, " propertytype=\"%s\"", enum_name);
    text_format(out, " value=\"%s\"/>\n", markup_escaped(out->arena, typed.value));
}
