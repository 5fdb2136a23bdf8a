/* What every step of loading a level shares. */
#ifndef CONTENT_LOADER_H
#define CONTENT_LOADER_H

#include "content/level.h"
#include "files/file_set.h"

/* A decoration is a picture that no rule looks at, so a replay need not carry it. */
typedef enum { MEDIA_PICTURE, MEDIA_DECORATION, MEDIA_SOUND, MEDIA_MUSIC, MEDIA_TYPE_COUNT } MediaType;

typedef struct {
    Arena *arena;
    FileSet *files;
    Diagnostics *diagnostics;
    Level *level;
    NameTable media_names[MEDIA_TYPE_COUNT], media_paths[MEDIA_TYPE_COUNT];
    struct UncheckedPicture *unchecked; /* for media_check_pictures */
    int unchecked_count;
    NameTable masked_looks; /* the first kind with each picture, whose masks the others share */
    size_t postponed_bytes; /* that pictures and sounds will take once they are decoded */
    const char *ship;       /* see Content, */
    int old_rules;          /* and here too */
    bool does_without_art, out_of_room;
} Loader;

/* Whether the level is in a replay that is older than this version of the rules, and must mean what it did
 * then. */
static inline bool loader_predates(const Loader *loader, int rules) {
    return loader->old_rules > 0 && loader->old_rules < rules;
}

/* False, reported once, when this many more bytes would take the level past its limit. */
bool loader_has_room(Loader *loader, size_t bytes, Place place);

#endif
