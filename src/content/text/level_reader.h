/* Reads a text level, and the actor files that it can see, into the loader's Level. */
#ifndef CONTENT_TEXT_LEVEL_READER_H
#define CONTENT_TEXT_LEVEL_READER_H

#include "content/text/definitions.h"
#include "content/text/map_reader.h"
#include "content/theme.h"

/* How the level was written, for whoever would write it again. */
typedef struct {
    Document document;
    Definitions definitions;
    Legend legend;
    MapContents map;
    Theme theme;
} TextLevel;

/* The game's actor files are always read; with `in_mod`, so is every one in the mod's folder. */
void level_read(Loader *loader, File file, bool in_mod, TextLevel *text);

#endif
