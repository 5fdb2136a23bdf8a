/* Decodes a tile layer's data: CSV or base64, and that plain or packed by zlib, gzip or zstd. */
#ifndef CONTENT_TILED_SYNTAX_CELLS_H
#define CONTENT_TILED_SYNTAX_CELLS_H

#include "content/tiled/syntax/node.h"

/* Fills `count` gids from `text`, as the <data> says. Gives NULL, or the cause when that cannot be done. */
const char *cells_decode(Arena *arena, const Node *data, const char *text, uint32_t *gids, int count);

/* False when the text is not base64. */
bool base64_decode(Arena *arena, const char *text, Bytes *bytes);

#endif
