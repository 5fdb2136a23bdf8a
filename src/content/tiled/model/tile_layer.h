/* A tile layer's gids in one rectangle, whether they were saved so or in an infinite map's chunks. */
#ifndef CONTENT_TILED_MODEL_TILE_LAYER_H
#define CONTENT_TILED_MODEL_TILE_LAYER_H

#include "content/tiled/syntax/node.h"

typedef struct {
    int left, top, columns, rows;
} CellBox;

typedef struct {
    CellBox box; /* for chunks, the least that holds every tile */
    uint32_t *gids;
} TileLayer;

/* Over all of a map's layers, to hold them to the limit. */
typedef struct {
    int64_t in_chunks, in_layers;
} CellCounts;

/* Empty, and reported, when it is broken or past a limit. `usual` is the map's own box. */
TileLayer tile_layer_read(Loader *loader, const Node *node, CellBox usual, CellCounts *counts);

CellBox cell_box_union(CellBox a, CellBox b);

/* False, and reported, when the box is past a limit. */
bool cell_box_check(Loader *loader, CellBox box, const char *what, Place place);

#endif
