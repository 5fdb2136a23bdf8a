/* A level's scenery: a sheet of tiles that are picked from each cell's neighbours, and three backdrops. */
#ifndef CONTENT_THEME_H
#define CONTENT_THEME_H

#include "content/loader.h"

enum { THEME_BACKDROPS = 3 };

typedef struct {
    int tiles;
    int backdrops[THEME_BACKDROPS]; /* from far to near */
} Theme;

/* From the folder themes/NAME. What that lacks comes from the game's first theme. */
Theme theme_load(Loader *loader, const char *name, Place place);

/* Gives the level's grid its art layers, its pixel masks and its backdrops. */
void theme_dress(Loader *loader, Theme theme);

#endif
