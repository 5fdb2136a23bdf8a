/* What every step of loading a level shares, and the loading of the pictures and sounds that it names. */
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

/* Each gives an index into the Level, or reports at `place` and gives NONE. A name is tried as it stands and
 * then in sprites/, or in `folder`, and may leave out its ending. */
int loader_picture(Loader *loader, const char *name, Place place);
int loader_decoration(Loader *loader, const char *name, Place place); /* a picture that no rule looks at */
int loader_sound(Loader *loader, const char *folder, const char *name, Place place);

/* Those two may give a picture that has only its size so far. */
const Image *loader_pixels(Loader *loader, int picture);

int loader_add_picture(Loader *loader, Image image);
void loader_load_stock(Loader *loader);

#endif
