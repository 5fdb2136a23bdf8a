/* Writes a text level's sections as properties. */
#ifndef CONTENT_TILED_WRITE_SECTION_WRITER_H
#define CONTENT_TILED_WRITE_SECTION_WRITER_H

#include "content/text/level_reader.h"
#include "content/tiled/write/markup.h"

typedef struct {
    Arena *arena;
    const Level *level;
    const TextLevel *text;
    bool has_project; /* so that a choice can be picked from a list */
} Original;

/* A definition's object has the place among the objects that it had among the level's definitions. */
int original_object_id(const Original *original, int kind);

/* Every key that the sections of this type set, but for those in `left_out`, which ends in NULL. */
void original_write_keys(const Original *original, TextBuffer *out, int indent, const Document *document,
                         const char *type, Keys keys, const char *const *left_out);

#endif
