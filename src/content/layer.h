/* A level's scenery as it is drawn: layers of tiles, of single pictures, and of tiles stamped anywhere. */
#ifndef CONTENT_LAYER_H
#define CONTENT_LAYER_H

#include "content/kind.h"

#define TINT_NONE ((Colour){255, 255, 255, 255})

/* Set on a layer's tile that is drawn only while the cell under it is solid. */
#define TILE_BREAKS 0x80000000U

typedef struct {
    int tile;
    int64_t ends_at_milliseconds;
} TileFrame;

typedef struct {
    int picture;
    int left, top, width, height; /* its part of the picture */
    Vec2 size, shift;             /* as drawn, and from where it would stand: on its cell's bottom left */
    const TileFrame *frames;      /* shown in its place and at its size, round and round */
    int frame_count;
} Tile;

typedef struct {
    const uint32_t *tiles; /* one a cell: 0, or 1 more than an index into the Level's tiles */
    int columns, rows;
    Vec2 cell;
    double overhang;         /* the furthest that a tile reaches out of its cell */
    bool leftwards, upwards; /* the order in which tiles overlap */
} TileGrid;

typedef struct {
    int tile;
    Box place;
    double degrees; /* round its centre */
    double opacity;
} Stamp;

typedef struct {
    const Stamp *items;
    int count;
} Stamps;

typedef struct {
    int picture;
    bool repeats_across, repeats_down;
} Poster;

typedef enum { LAYER_TILES, LAYER_STAMPS, LAYER_POSTER } LayerType;

/* Fields are drawn between the first two, and actors between the last two. */
typedef enum { DEPTH_BEHIND, DEPTH_MIDDLE, DEPTH_FRONT } Depth;

typedef struct {
    LayerType type;
    Depth depth;
    Vec2 offset;
    Vec2 parallax; /* its share of the view's speed */
    Colour tint;
    union {
        TileGrid grid;
        Stamps stamps;
        Poster poster;
    };
} Layer;

#endif
