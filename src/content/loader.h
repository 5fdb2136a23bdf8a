/* What every step of loading a level shares. */
#ifndef CONTENT_LOADER_H
#define CONTENT_LOADER_H

#include "content/level.h"
#include "files/file_set.h"

typedef struct {
    Arena *arena;
    FileSet *files;
    Diagnostics *diagnostics;
    Level *level;
    NameTable picture_paths, sound_paths;
    NameTable masked_looks; /* the first kind with each picture, whose masks the others share */
    size_t postponed_bytes; /* that pictures will take once they are decoded */
    bool does_without_art, out_of_room;
} Loader;

/* False, reported once, when this many more bytes would take the level past its limit. */
bool loader_has_room(Loader *loader, size_t bytes, Place place);

#endif
