/* Writes text, and keys as typed properties, in Tiled's XML. */
#ifndef CONTENT_TILED_WRITE_MARKUP_H
#define CONTENT_TILED_WRITE_MARKUP_H

#include "base/text_buffer.h"
#include "content/text/key.h"

#define XML_DECLARATION "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"

/* Safe in an attribute or between tags, whatever it held. */
const char *markup_escaped(Arena *arena, const char *text);

typedef struct {
    const char *type, *value;
} TypedValue;

/* The type that gives the key its best editor in Tiled; or a string, for a value that only the text reader
 * knows. */
TypedValue markup_typed(Arena *arena, const Key *key, const char *value);

/* The project's name for the choices of a key in this sort of section. */
const char *markup_enum_name(Arena *arena, const char *section, const Key *key);

/* `enum_name` may be NULL. */
void markup_property(TextBuffer *out, int indent, const char *name, TypedValue typed, const char *enum_name);

#endif
