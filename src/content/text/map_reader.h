/* Reads a level's [map] sections, side by side, into its grid. */
#ifndef CONTENT_TEXT_MAP_READER_H
#define CONTENT_TEXT_MAP_READER_H

#include "content/text/legend.h"

/* A character that stands for something other than a tile. */
typedef struct {
    const Symbol *symbol;
    int column, row;
} Mark;

typedef struct {
    Mark *marks;
    int mark_count;
    int *painted; /* for field_paint, or NULL when no field is painted */
} MapContents;

/* False when the map is past a limit. The first finds only the Level's blocks and written size. */
bool map_measure(Loader *loader, const Document *document);
bool map_read(Loader *loader, const Document *document, const Legend *legend, MapContents *contents);

#endif
