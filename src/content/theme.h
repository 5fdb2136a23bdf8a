/* A level's scenery: a sheet of tiles that are picked from each cell's neighbours, and three backdrops. */
#ifndef CONTENT_THEME_H
#define CONTENT_THEME_H

#include "content/loader.h"

typedef struct {
    const char *name;
    int tiles;
    Backdrops backdrops;
} Theme;

/* From the folder themes/NAME. What that lacks comes from the game's first theme. */
Theme theme_load(Loader *loader, const char *name, Place place);

/* Adds a layer that shows this grid of 8-pixel cells. Gives each cell's place in the sheet, and so in the
 * masks. */
uint16_t *theme_add_rock(Loader *loader, Theme theme, const Grid *rock);
const Mask *theme_masks(Loader *loader, Theme theme);

/* Its backdrops, rock and masks, for the level's own grid. */
void theme_apply(Loader *loader, Theme theme);

#endif
