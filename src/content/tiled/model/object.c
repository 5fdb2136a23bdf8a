#include "content/tiled/model/object.h"

#include "base/number.h"
#include "base/scalar.h"
#include "base/trig.h"

#include <limits.h>
#include <string.h>

#define SEPARATORS ", \t\r\n"

static const TiledObject BLANK = {.name = "", .class_name = "", .is_visible = true, .opacity = 1};

static bool take_coordinate(const char **text, double *number) {
    size_t length = strcspn(*text, SEPARATORS);
    bool is_good = number_parse(*text, length, number) && fabs(*number) <= COORDINATE_REACH;
    *text += length + strspn(*text + length, SEPARATORS);
    return is_good;
}

static Points read_points(Loader *loader, const Node *node) {
    const char *text = node_text(node, "points", "");
    Vec2 *items = NULL;
    int count = 0;
    for (text += strspn(text, SEPARATORS);
         *text && loader_has_room(loader, 2 * sizeof(Vec2) * (size_t)count, node->place);) {
        Vec2 point;
        if (!take_coordinate(&text, &point.x) || !take_coordinate(&text, &point.y)) {
            diagnostics_error(loader->diagnostics, node->place,
                              "this %s's point number %d is not two numbers of pixels", node->tag, count + 1);
            break;
        }
        *ARENA_APPEND(loader->arena, items, count) = point;
    }
    return (Points){items, count};
}

static void read_outline(Loader *loader, const Node *node, TiledObject *object) {
    const Node *polygon = node_child(node, "polygon");
    const Node *line = polygon ? polygon : node_child(node, "polyline");
    if (node_child(node, "ellipse")) object->outline = OUTLINE_ELLIPSE;
    if (node_child(node, "capsule") && !loader_predates(loader, 2)) object->outline = OUTLINE_CAPSULE;
    if (!line) return;
    object->points = read_points(loader, line);
    if (object->points.count > 0) object->outline = polygon ? OUTLINE_POLYGON : OUTLINE_POLYLINE;
}

/* What the element says, over what its template does. */
static TiledObject read_over(Loader *loader, const Source *source, Gids gids, const Node *node,
                             TiledObject object) {
    object.id = node_int(loader, node, "id", 0, INT_MAX);
    object.place = node->place;
    object.name = node_name(loader->arena, node, object.name);
    if (*node_class(node)) object.class_name = class_fold(loader->arena, node_class(node));
    object.properties = properties_over(loader, properties_read(loader, source, node), object.properties);
    object.at = node_pair(loader, node, "x", "y", vec2(0, 0));
    object.size = node_pair(loader, node, "width", "height", object.size);
    object.degrees = node_number(loader, node, "rotation", object.degrees);
    object.is_visible = node_flag(node, "visible", object.is_visible);
    object.opacity = node_number(loader, node, "opacity", object.opacity);
    read_outline(loader, node, &object);

    uint32_t gid = (uint32_t)node_whole(loader, node, "gid", 0, 0, UINT32_MAX);
    if (!(gid & ~GID_FLAGS)) return object;
    object.tile = gids_find(gids, gid);
    if (!object.tile.tileset)
        diagnostics_error(loader->diagnostics, node->place, "this object is tile %u, which no tileset has",
                          gid & ~GID_FLAGS);
    return object;
}

static TiledObject read_template(SharedFiles *shared, const char *name, Place asked_at) {
    Loader *loader = shared->loader;
    Source source = source_open(loader, name, "template", asked_at);
    const Node *node = node_child(source.root, "object");
    if (node && !*node_text(node, "template", ""))
        return read_over(loader, &source, gids_read(shared, &source), node, BLANK);
    if (node)
        diagnostics_error(loader->diagnostics, node->place,
                          "a template cannot itself refer to a template, and this one refers to '%.200s'",
                          node_text(node, "template", ""));
    else if (source.root)
        diagnostics_error(loader->diagnostics, source.root->place, "this template holds no object");
    return BLANK;
}

static TiledObject template_of(SharedFiles *shared, const Source *source, const Node *node) {
    Arena *arena = shared->loader->arena;
    const char *path = node_text(node, "template", "");
    if (!*path) return BLANK;
    const char *name = source_resolve(arena, source, path);
    int known = name_table_find(&shared->template_names, name);
    if (known != NONE) return shared->templates[known];
    TiledObject object = read_template(shared, name, node->place);
    name_table_set(&shared->template_names, arena, name, shared->template_count);
    *ARENA_APPEND(arena, shared->templates, shared->template_count) = object;
    return object;
}

/* The defaults of the tile's class reach only an object of that class. */
static Properties lent_by_tile(Loader *loader, const TiledTile *tile, const char *class_name) {
    if (strcmp(class_name, tile->class_name) == 0 || loader_predates(loader, 2)) return tile->properties;
    Properties own = {0};
    for (int i = 0; i < tile->properties.count; i++)
        if (!tile->properties.items[i].is_default)
            *ARENA_APPEND(loader->arena, own.items, own.count) = tile->properties.items[i];
    return own;
}

TiledObject object_read(SharedFiles *shared, const Source *source, Gids gids, const Node *node) {
    Loader *loader = shared->loader;
    TiledObject object = read_over(loader, source, gids, node, template_of(shared, source, node));
    const TiledTile *tile = tileset_tile(object.tile.tileset, object.tile.id);
    if (tile && !*object.class_name) object.class_name = tile->class_name;
    if (tile)
        object.properties =
            properties_over(loader, object.properties, lent_by_tile(loader, tile, object.class_name));
    object.properties = project_with_defaults(loader, &shared->project, object.class_name, object.properties);
    if (object.tile.tileset && object.size.x == 0) object.size.x = tileset_tile_size(object.tile).x;
    if (object.tile.tileset && object.size.y == 0) object.size.y = tileset_tile_size(object.tile).y;
    return object;
}

bool object_is_line(const TiledObject *object) {
    return object->outline == OUTLINE_POLYLINE || object->outline == OUTLINE_POLYGON;
}

Vec2 object_point(const TiledObject *object, Vec2 from_origin) {
    return vec2_add(object->at,
                    object->degrees == 0 ? from_origin : trig_rotate(from_origin, object->degrees));
}

/* Its middle before it is turned, from its origin. */
static Vec2 own_middle(const TiledObject *object) {
    Vec2 anchor = object->tile.tileset ? object->tile.tileset->anchor : vec2(0, 0);
    return vec2((0.5 - anchor.x) * object->size.x, (0.5 - anchor.y) * object->size.y);
}

Vec2 object_centre(const TiledObject *object) {
    return object_point(object, object_is_line(object) ? object->points.items[0] : own_middle(object));
}

Box object_bounds(const TiledObject *object) {
    Vec2 centre = object_centre(object);
    double reach = vec2_length(object->size) / 2;
    Box bounds =
        box_around(centre, object->degrees == 0 ? vec2_scale(object->size, 0.5) : vec2(reach, reach));
    for (int i = 0; i < object->points.count; i++) {
        Vec2 point = object_point(object, object->points.items[i]);
        bounds = box_union(bounds, (Box){point, point});
    }
    return bounds;
}

/* A ray from a point inside crosses an odd number of sides. */
static bool polygon_contains(Points corners, Vec2 point) {
    bool is_inside = false;
    for (int i = 0; i < corners.count; i++) {
        Vec2 a = corners.items[i];
        Vec2 b = corners.items[(i + 1) % corners.count];
        if ((a.y > point.y) != (b.y > point.y) &&
            point.x < scalar_lerp(a.x, b.x, (point.y - a.y) / (b.y - a.y)))
            is_inside = !is_inside;
    }
    return is_inside;
}

/* Two circles and a box: all that is within the radius of the line between the circles' centres. */
static bool capsule_contains(Vec2 size, Vec2 from_middle) {
    double radius = scalar_min(size.x, size.y) / 2;
    Box spine = box_around(vec2(0, 0), vec2(size.x / 2 - radius, size.y / 2 - radius));
    return vec2_length_squared(vec2_sub(from_middle, box_nearest(spine, from_middle))) <= radius * radius;
}

bool object_contains(const TiledObject *object, Vec2 point) {
    Vec2 own = vec2_sub(point, object->at);
    if (object->degrees != 0) own = trig_rotate(own, -object->degrees);
    if (object_is_line(object)) return polygon_contains(object->points, own);
    if (object->size.x <= 0 || object->size.y <= 0) return false;
    own = vec2_sub(own, own_middle(object));
    if (object->outline == OUTLINE_CAPSULE) return capsule_contains(object->size, own);
    Vec2 share = vec2(2 * own.x / object->size.x, 2 * own.y / object->size.y);
    return object->outline == OUTLINE_ELLIPSE ? vec2_length_squared(share) <= 1
                                              : fabs(share.x) <= 1 && fabs(share.y) <= 1;
}
