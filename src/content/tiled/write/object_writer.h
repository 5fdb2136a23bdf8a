/* Writes a text level's definitions, and the characters of its map, as layers of objects. */
#ifndef CONTENT_TILED_WRITE_OBJECT_WRITER_H
#define CONTENT_TILED_WRITE_OBJECT_WRITER_H

#include "content/tiled/write/section_writer.h"
#include "content/tiled/write/tileset_writer.h"

enum { OBJECT_LAYER_COUNT = 4 };

/* Gives the next id that an object may have. */
int objects_write(const Original *original, const Tilesets *tilesets, TextBuffer *out, int first_layer_id);

#endif
