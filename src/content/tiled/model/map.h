/* A Tiled map as Tiled means it, before anything of this game's is read into it. Groups are gone: each layer
 * has what its groups passed down. */
#ifndef CONTENT_TILED_MODEL_MAP_H
#define CONTENT_TILED_MODEL_MAP_H

#include "content/tiled/model/object.h"
#include "content/tiled/model/tile_layer.h"

enum { OBJECT_LIMIT = 100000, OBJECT_BYTES_LIMIT = 64 << 20, LAYER_LIMIT = 4096 };

typedef struct {
    LayerType type; /* an object layer is stamps */
    const char *name, *class_name;
    Properties properties;
    Place place;
    Vec2 offset; /* from the map's top left tile to the layer's (0, 0) */
    Vec2 parallax;
    Colour tint; /* with the opacity in it */
    bool is_visible;

    TileLayer tiles;
    int first_object, object_count;
    bool sorts_by_height;
    TiledImage image;
    bool repeats_across, repeats_down;
} TiledLayer;

typedef struct {
    Place place;
    CellBox box; /* for an infinite map, the least that holds every tile */
    Vec2 tile_size, parallax_origin;
    bool leftwards, upwards;
    Colour background; /* none when the alpha is 0 */
    Properties properties;
    Gids gids;
    TiledLayer *layers; /* from the bottom up */
    TiledObject *objects;
    int layer_count, object_count;
    TiledFacts facts;
} TiledMap;

/* False, and reported, when it is broken, past a limit or not orthogonal. */
bool tiled_map_read(TiledMap *map, SharedFiles *shared, const Source *source);

/* Where an object's centre is in the level. */
Vec2 tiled_map_centre(const TiledMap *map, const TiledObject *object);

#endif
