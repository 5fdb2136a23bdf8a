/* The two tilesets that a level is edited with: terrain to paint, and actors to place. */
#ifndef CONTENT_TILED_WRITE_TILESET_WRITER_H
#define CONTENT_TILED_WRITE_TILESET_WRITER_H

#include "content/tiled/write/markup.h"
#include "files/bundle.h"

enum { GID_ROCK = 1, GID_BREAKABLE = 2 };

typedef struct {
    int gid; /* 0 for no tile */
    int width, height;
} TileHandle;

typedef struct {
    TileHandle start, checkpoint, cue;
    TileHandle *of_kind; /* that places or paints each of the level's kinds */
    TileHandle *of_wave; /* that defines a wave of each, for those that a nameless wave sends */
    const char *markup;  /* for the map: the tilesets themselves, or references to them */
} Tilesets;

/* Adds the pictures to the bundle, in `folder`; and with `is_shared`, the tilesets too, for other maps to
 * use. */
Tilesets tilesets_write(Bundle *bundle, const Level *level, const char *folder, bool is_shared);

#endif
