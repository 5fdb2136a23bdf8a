/* Reads a map's keys and definitions, and settles which part each of its objects plays. */
#ifndef CONTENT_TILED_CASTING_H
#define CONTENT_TILED_CASTING_H

#include "content/text/legend.h"
#include "content/theme.h"
#include "content/tiled/model/map.h"

typedef struct {
    Symbol symbol;   /* what it places */
    bool is_scenery; /* it means nothing to the rules, so its tile is drawn if it has one */
} Part;

typedef struct {
    Part *parts; /* one for each of the map's objects */
    Theme theme;
} Casting;

/* Without `with_keys`, the map's properties and definitions are passed over, and only classes count. */
Casting casting_read(Loader *loader, const TiledMap *map, bool in_mod, bool with_keys);

#endif
