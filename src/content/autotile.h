/* Picks each cell's art from its neighbours, so that a map of plain `#` gets rims, corners and depths.
 * docs/reference.md has the layout of the sheet. */
#ifndef CONTENT_AUTOTILE_H
#define CONTENT_AUTOTILE_H

#include "content/level.h"

enum { SHEET_COLUMNS = 48, SHEET_ROWS = 40, SHEET_TILES = SHEET_COLUMNS * SHEET_ROWS };
enum { SHEET_WHOLE_TILE = 32 * SHEET_COLUMNS }; /* one of the depths, with no clear pixel */

typedef struct {
    const Grid *grid;
    bool open_ended;    /* the view goes on past the last column, so rock has an edge there */
    uint8_t *depths;    /* a cell each: 0 is not rock, 1 is rock, 2 is rock with rock all round */
    uint8_t cases[256]; /* the sheet's column for each set of neighbours */
} Autotiler;

Autotiler autotiler_create(Arena *arena, const Grid *grid, bool open_ended);

/* A place in the sheet, counted along its rows, or NONE. */
int autotiler_pick(const Autotiler *autotiler, int column, int row);

#endif
