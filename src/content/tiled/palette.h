/* Each different tile that a map uses: what it means, and once they are wanted, its art and its mask. */
#ifndef CONTENT_TILED_PALETTE_H
#define CONTENT_TILED_PALETTE_H

#include "content/text/legend.h"
#include "content/tiled/model/map.h"

enum { SWATCH_LIMIT = 300000, RECENT_SWATCHES = 1024, UNMADE = -2 };

typedef struct {
    TileName name;
    Cell cell;
    bool is_edged; /* where it is solid, the theme draws it */
    Symbol symbol; /* what it places when it is painted in a tile layer */
    int still, art, mask;
} Swatch;

typedef struct {
    Loader *loader;
    const TiledMap *map;
    NameTable names, picture_names, warned;
    Swatch **swatches;
    int count;
    Swatch *recent[RECENT_SWATCHES];
} Palette;

Swatch *palette_find(Palette *palette, TileName name);
Swatch *palette_at(Palette *palette, const TiledLayer *layer, int index); /* NULL for an empty cell */

#endif
