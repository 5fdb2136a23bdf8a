/* Reads a map's keys and definitions, and settles what each of its objects means to the game. */
#ifndef CONTENT_TILED_MEANINGS_H
#define CONTENT_TILED_MEANINGS_H

#include "content/text/kinds_reader.h"
#include "content/text/legend.h"
#include "content/theme.h"
#include "content/tiled/model/map.h"

typedef struct {
    Symbol symbol;   /* what it places */
    bool is_scenery; /* it means nothing to the rules, so its tile is drawn if it has one */
} Meaning;

typedef struct {
    Meaning *of_object;
    Theme theme;
    KindsReader kinds;
} Meanings;

/* Without `with_keys`, the map's properties and definitions are passed over, and only classes count. */
Meanings meanings_read(Loader *loader, const TiledMap *map, bool in_mod, bool with_keys);

#endif
