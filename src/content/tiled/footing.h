/* How a tile layer bears on the level's grid. */
#ifndef CONTENT_TILED_FOOTING_H
#define CONTENT_TILED_FOOTING_H

#include "content/tiled/palette.h"

typedef struct {
    Cell made_of;       /* what the layer makes of every tile in it */
    bool is_decoration; /* nothing in it collides, whatever its tiles say */
    CellBox box;        /* in the level's grid */
} Footing;

Footing footing_of(const TiledMap *map, const TiledLayer *layer);
Cell footing_cell(const Footing *footing, const Swatch *swatch);

/* The index of the grid's cell that is under this one of the layer's, or NONE. */
int footing_index(const Footing *footing, const Grid *grid, int index);

#endif
