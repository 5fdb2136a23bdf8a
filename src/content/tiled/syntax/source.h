/* Opens a map, tileset, template or project, whatever its name and syntax. */
#ifndef CONTENT_TILED_SYNTAX_SOURCE_H
#define CONTENT_TILED_SYNTAX_SOURCE_H

#include "content/tiled/syntax/node.h"

typedef struct {
    const char *name; /* for the FileSet */
    const Node *root; /* NULL when it could not be read, which has been reported */
} Source;

/* Whether a file starts as XML or JSON does, and as no text level can. */
bool source_is_markup(Bytes bytes);

/* `tag` is what it must be, such as "tileset", and `asked_at` is where it was named. */
Source source_open(Loader *loader, const char *name, const char *tag, Place asked_at);

/* The FileSet's name for a path that is written in this file, and so is relative to it. */
const char *source_resolve(Arena *arena, const Source *source, const char *path);

#endif
