/* An object, with all that it takes from its template, its tile and its class. */
#ifndef CONTENT_TILED_MODEL_OBJECT_H
#define CONTENT_TILED_MODEL_OBJECT_H

#include "content/tiled/model/tileset.h"

typedef enum { OUTLINE_BOX, OUTLINE_ELLIPSE, OUTLINE_CAPSULE, OUTLINE_POLYLINE, OUTLINE_POLYGON } Outline;

typedef struct TiledObject {
    int id, layer;
    const char *name, *class_name;
    Properties properties;
    Place place;
    Vec2 at, size; /* a point is a box of no size */
    double degrees;
    Outline outline;
    Points points; /* from `at` */
    TileName tile;
    bool is_visible;
    double opacity;
} TiledObject;

TiledObject object_read(SharedFiles *shared, const Source *source, Gids gids, const Node *node);

/* These are in its layer's pixels. */
Vec2 object_point(const TiledObject *object, Vec2 from_origin);
Vec2 object_centre(const TiledObject *object); /* for a line, its first point */
Box object_bounds(const TiledObject *object);
bool object_contains(const TiledObject *object, Vec2 point);

bool object_is_line(const TiledObject *object);

#endif
