/* Whether a tile layer collides, and where its cells fall in the level's grid. */
#ifndef CONTENT_TILED_SOLIDITY_H
#define CONTENT_TILED_SOLIDITY_H

#include "content/tiled/used_tiles.h"

typedef struct {
    Cell made_of;       /* what the layer makes of every tile in it */
    bool is_decoration; /* nothing in it collides, whatever its tiles say */
    CellBox box;        /* in the level's grid */
} Solidity;

Solidity solidity_of(const TiledMap *map, const TiledLayer *layer);
Cell solidity_cell(const Solidity *solidity, const UsedTile *used);

/* The index of the grid's cell that is under this one of the layer's, or NONE. */
int solidity_grid_index(const Solidity *solidity, const Grid *grid, int index);

#endif
