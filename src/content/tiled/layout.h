/* Lays a map's tiles and objects out as the rules need them: the grid, the fields, and what is to be placed.
 */
#ifndef CONTENT_TILED_LAYOUT_H
#define CONTENT_TILED_LAYOUT_H

#include "content/tiled/meanings.h"
#include "content/tiled/pending_placements.h"
#include "content/tiled/used_tiles.h"

typedef struct {
    UsedTiles *used_tiles;
    /* The theme's rock and painted fields are made of 8-pixel cells, whatever the map's are. */
    Grid fine;
    uint8_t *rock; /* the fine grid's cells, or NULL when no tile is edged */
    int *painted;  /* likewise, for field_paint */
    double painting_work;
    PendingPlacements pending;
    int first_solid_layer, first_edged_layer; /* or NONE */
} Layout;

Layout layout_make(UsedTiles *used_tiles, const Meanings *meanings);

#endif
