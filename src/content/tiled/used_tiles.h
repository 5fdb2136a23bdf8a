/* Each different tile that a map uses: what it means, and once they are wanted, its art and its mask. */
#ifndef CONTENT_TILED_USED_TILES_H
#define CONTENT_TILED_USED_TILES_H

#include "content/text/legend.h"
#include "content/tiled/model/map.h"

enum { USED_TILE_LIMIT = 300000, RECENT_TILES = 1024, UNMADE = -2 };

typedef struct {
    TileName name;
    Cell cell;
    bool is_edged; /* where it is solid, the theme draws it */
    Symbol symbol; /* what it places when it is painted in a tile layer */
    int still, art, mask;
} UsedTile;

typedef struct {
    Loader *loader;
    const TiledMap *map;
    NameTable names, picture_names, warned;
    UsedTile **items;
    int count;
    UsedTile *recent[RECENT_TILES];
} UsedTiles;

UsedTile *used_tiles_find(UsedTiles *used_tiles, TileName name);
UsedTile *used_tiles_at(UsedTiles *used_tiles, const TiledLayer *layer,
                        int index); /* NULL for an empty cell */

#endif
