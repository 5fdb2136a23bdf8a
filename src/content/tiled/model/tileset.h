/* Tilesets, and the gids that name their tiles. */
#ifndef CONTENT_TILED_MODEL_TILESET_H
#define CONTENT_TILED_MODEL_TILESET_H

#include "content/tiled/model/project.h"

/* A gid's top four bits. The last is for hexagonal maps, and is only cleared. */
#define FLIP_ACROSS 0x80000000U
#define FLIP_DOWN 0x40000000U
#define FLIP_DIAGONAL 0x20000000U
#define GID_FLIPS (FLIP_ACROSS | FLIP_DOWN | FLIP_DIAGONAL)
#define GID_FLAGS 0xf0000000U /* the fourth turns a hexagon */

enum { TILE_SIDE_LIMIT = IMAGE_SIDE_LIMIT };

typedef struct {
    const char *name;     /* for the FileSet; or else */
    const char *embedded; /* base64; both are NULL when there is no image */
    Colour clear;         /* is transparent, unless its alpha is 0 */
    Vec2 claimed_size;
    Place place;
} TiledImage;

typedef struct {
    uint32_t id;
    int milliseconds;
} TiledFrame;

/* A tile that its tileset says something about. */
typedef struct {
    uint32_t id;
    const char *class_name;
    Properties properties;
    TiledImage image;             /* in a collection */
    int left, top, width, height; /* its part of that; all of it when the width is 0 */
    TiledFrame *frames;
    int frame_count;
} TiledTile;

typedef struct {
    int number; /* no two have the same */
    const char *name;
    TiledImage image; /* none for a collection */
    int tile_width, tile_height, margin, spacing;
    Vec2 shift;
    Vec2 anchor; /* the point of a tile object that its x and y give, from (0, 0) at the top left to (1, 1) */
    bool fits_grid, keeps_aspect;
    TiledTile *tiles; /* by id */
    int tile_count;
} Tileset;

/* What a map's files share, each read once however often it is named. */
typedef struct {
    Loader *loader;
    Project project;
    NameTable tileset_names, template_names;
    const Tileset **tilesets;
    struct TiledObject *templates;
    int tileset_count, template_count;
} SharedFiles;

/* The numbering of one map or template. */
typedef struct {
    struct GidRange *ranges;
    int count;
} Gids;

typedef struct {
    const Tileset *tileset; /* NULL for no tile */
    uint32_t id, flips;
} TileName;

TiledImage image_read(Loader *loader, const Source *source, const Node *holder);
bool image_is_given(const TiledImage *image);

/* Reads the tilesets that the file's root lists. */
Gids gids_read(SharedFiles *shared, const Source *source);
TileName gids_find(Gids gids, uint32_t gid);

const TiledTile *tileset_tile(const Tileset *tileset, uint32_t id); /* or NULL */

/* As the files claim, since what happens in a level must not hang on its pictures. */
Vec2 tileset_tile_size(TileName name);

#endif
