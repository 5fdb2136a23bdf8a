/* Lays a map's tiles and objects out as the rules need them: the grid, the fields, and what is to be placed.
 */
#ifndef CONTENT_TILED_GROUND_H
#define CONTENT_TILED_GROUND_H

#include "content/tiled/casting.h"
#include "content/tiled/orders.h"
#include "content/tiled/palette.h"

typedef struct {
    Palette *palette;
    /* The theme's rock and painted fields are made of 8-pixel cells, whatever the map's are. */
    Grid fine;
    uint8_t *rock; /* the fine grid's cells, or NULL when no tile is edged */
    int *painted;  /* likewise, for field_paint */
    double painting_work;
    Orders orders;
    int first_solid_layer, first_edged_layer; /* or NONE */
} Ground;

Ground ground_lay(Palette *palette, const Casting *casting);

#endif
