/* Reads a text level, and the actor files that it can see, into the loader's Level. */
#ifndef CONTENT_TEXT_LEVEL_READER_H
#define CONTENT_TEXT_LEVEL_READER_H

#include "content/text/key.h"

/* The game's actor files are always read; with `in_mod`, so is every one in the mod's folder. */
void level_read(Loader *loader, const char *name, bool in_mod);

/* Reads an actor file alone, to check it. */
void actors_read(Loader *loader, const char *name, bool in_mod);

#endif
