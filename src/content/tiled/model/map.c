#include "content/tiled/model/map.h"

#include "base/scalar.h"

#include <limits.h>
#include <string.h>

typedef struct {
    SharedFiles *shared;
    const Source *source;
    TiledMap *map;
    bool is_infinite, is_refused;
    CellCounts cells;
    int object_bytes;
} MapReader;

static bool is_within(MapReader *reader, int count, int limit, const char *what, Place place) {
    Loader *loader = reader->shared->loader;
    if (count >= limit && !reader->is_refused)
        diagnostics_error(loader->diagnostics, place, "this is past the limit of %d %s", limit, what);
    reader->is_refused |= count >= limit || !loader_has_room(loader, 0, place);
    return !reader->is_refused;
}

static uint8_t scaled(uint8_t value, double share) {
    return (uint8_t)(value * scalar_clamp(share, 0, 1) + 0.5);
}

/* Offsets add up, and opacity, tint and parallax multiply. */
static TiledLayer read_common(const MapReader *reader, const Node *node, const TiledLayer *group) {
    Loader *loader = reader->shared->loader;
    const char *class_name = class_fold(loader->arena, node_text(node, "class", ""));
    Properties own = project_with_defaults(loader, &reader->shared->project, class_name,
                                           properties_read(loader, reader->source, node));
    Vec2 parallax = node_pair(loader, node, "parallaxx", "parallaxy", vec2(1, 1));
    Colour tint = node_colour(loader, node, "tintcolor", TINT_NONE);
    const char *blend = node_text(node, "mode", "normal");
    if (*blend && strcmp(blend, "normal") != 0)
        diagnostics_warning(
            loader->diagnostics, node->place,
            "the layer '%.60s' has the blend mode '%.40s', and is drawn as if that were normal; "
            "use its opacity and tint instead",
            node_text(node, "name", ""), blend);
    return (TiledLayer){
        .name = node_text(node, "name", ""),
        .class_name = *class_name ? class_name : group->class_name,
        .properties = properties_over(loader, own, group->properties),
        .place = node->place,
        .offset = vec2_add(group->offset, node_pair(loader, node, "offsetx", "offsety", vec2(0, 0))),
        .parallax = {scalar_clamp(group->parallax.x * parallax.x, -1000, 1000),
                     scalar_clamp(group->parallax.y * parallax.y, -1000, 1000)},
        .tint = {scaled(group->tint.red, tint.red / 255.0), scaled(group->tint.green, tint.green / 255.0),
                 scaled(group->tint.blue, tint.blue / 255.0),
                 scaled(group->tint.alpha, tint.alpha / 255.0 * node_number(loader, node, "opacity", 1))},
        .is_visible = group->is_visible && node_flag(node, "visible", true),
    };
}

static void read_tiles(MapReader *reader, const Node *node, TiledLayer *layer) {
    Loader *loader = reader->shared->loader;
    TiledMap *map = reader->map;
    layer->tiles =
        tile_layer_read(loader, node, reader->is_infinite ? (CellBox){0} : map->box, &reader->cells);
    CellBox box = layer->tiles.box;
    if (reader->is_infinite) map->box = cell_box_union(map->box, box);
    map->facts.tile_layers++;
    for (int i = 0; i < box.columns * box.rows; i++) {
        uint32_t gid = layer->tiles.gids[i];
        if (!(gid & ~GID_FLAGS)) {
            layer->tiles.gids[i] = 0;
            continue;
        }
        map->facts.tiles++;
        map->facts.flipped += (gid & GID_FLIPS) != 0;
        map->facts.gid_sum += gid & ~GID_FLAGS;
        if (gids_find(map->gids, gid).tileset) continue;
        diagnostics_error(loader->diagnostics, node->place,
                          "the layer '%.60s' has tile %u at column %d, row %d, and no tileset has that tile",
                          layer->name, gid & ~GID_FLAGS, box.left + i % box.columns,
                          box.top + i / box.columns);
        return;
    }
}

/* A large template is small in the map, but is work for every object that is made from it. */
static int weight_of(const TiledObject *object) {
    size_t bytes = (size_t)object->points.count * sizeof(Vec2);
    for (int i = 0; i < object->properties.count && bytes < OBJECT_BYTES_LIMIT; i++)
        bytes += sizeof(Property) + strlen(object->properties.items[i].value);
    return bytes < OBJECT_BYTES_LIMIT ? (int)bytes : OBJECT_BYTES_LIMIT;
}

static void read_objects(MapReader *reader, const Node *group, TiledLayer *layer) {
    TiledMap *map = reader->map;
    layer->first_object = map->object_count;
    layer->sorts_by_height = strcmp(node_text(group, "draworder", ""), "index") != 0;
    for (const Node *node = node_child(group, "object");
         node && is_within(reader, map->object_count, OBJECT_LIMIT, "objects", node->place);
         node = node_next(node)) {
        TiledObject object = object_read(reader->shared, reader->source, map->gids, node);
        object.layer = map->layer_count;
        *ARENA_APPEND(reader->shared->loader->arena, map->objects, map->object_count) = object;
        layer->object_count++;
        reader->object_bytes += weight_of(&object);
        is_within(reader, reader->object_bytes >> 20, OBJECT_BYTES_LIMIT >> 20,
                  "MB for all objects' properties and points", node->place);
    }
}

static void read_poster(const MapReader *reader, const Node *node, TiledLayer *layer) {
    Loader *loader = reader->shared->loader;
    layer->image = image_read(loader, reader->source, node);
    layer->repeats_across = node_flag(node, "repeatx", false);
    layer->repeats_down = node_flag(node, "repeaty", false);
    /* Before Tiled 0.15 an image layer was moved by its x and y. */
    if (!node_text(node, "offsetx", NULL))
        layer->offset = vec2_add(layer->offset, node_pair(loader, node, "x", "y", vec2(0, 0)));
}

/* A later Tiled may bring new types of layer. Every layer has an id, and little else in a map does. */
static void warn_if_layer(const MapReader *reader, const Node *node) {
    if (node_is(node, "unknown") ||
        (!node_is(node, "tileset") && (node_text(node, "id", NULL) || node_text(node, "name", NULL))))
        diagnostics_warning(
            reader->shared->loader->diagnostics, node->place,
            "the layer '%.60s' is left out: its type is '%.40s', and the game knows only tile, "
            "object, image and group layers",
            node_text(node, "name", ""), node_text(node, "type", node->tag));
}

static void read_layers(MapReader *reader, const Node *parent, const TiledLayer *group, int depth) {
    TiledMap *map = reader->map;
    for (const Node *node = parent->first; node && !reader->is_refused; node = node->next) {
        bool is_group = node_is(node, "group");
        if (!is_group && !node_is(node, "layer") && !node_is(node, "objectgroup") &&
            !node_is(node, "imagelayer")) {
            warn_if_layer(reader, node);
            continue;
        }
        TiledLayer layer = read_common(reader, node, group);
        if (is_group &&
            is_within(reader, depth, GROUP_DEPTH_LIMIT, "groups, one inside another", node->place))
            read_layers(reader, node, &layer, depth + 1);
        if (is_group || !is_within(reader, map->layer_count, LAYER_LIMIT, "layers", node->place)) continue;

        layer.type = node_is(node, "layer")         ? LAYER_TILES
                     : node_is(node, "objectgroup") ? LAYER_STAMPS
                                                    : LAYER_POSTER;
        switch (layer.type) {
        case LAYER_TILES: read_tiles(reader, node, &layer); break;
        case LAYER_STAMPS: read_objects(reader, node, &layer); break;
        case LAYER_POSTER: read_poster(reader, node, &layer); break;
        }
        *ARENA_APPEND(reader->shared->loader->arena, map->layers, map->layer_count) = layer;
    }
}

static void read_header(MapReader *reader, const Node *root) {
    Loader *loader = reader->shared->loader;
    TiledMap *map = reader->map;
    const char *orientation = node_text(root, "orientation", "orthogonal");
    if (strcmp(orientation, "orthogonal") != 0) {
        diagnostics_error(loader->diagnostics, root->place,
                          "this map's orientation is %.40s, and only orthogonal maps can be played; change "
                          "it under Map > Map Properties",
                          orientation);
        return;
    }
    static const char *const needed[] = {"tilewidth", "tileheight", "width", "height"};
    reader->is_infinite = node_flag(root, "infinite", false);
    for (int i = 0; i < (reader->is_infinite ? 2 : COUNT_OF(needed)); i++)
        if (!*node_text(root, needed[i], ""))
            diagnostics_error(loader->diagnostics, root->place, "this map has no %s", needed[i]);
    map->tile_size.x = node_int(loader, root, "tilewidth", 1, TILE_SIDE_LIMIT);
    map->tile_size.y = node_int(loader, root, "tileheight", 1, TILE_SIDE_LIMIT);
    if (!reader->is_infinite) {
        map->box.columns = node_int(loader, root, "width", 0, INT_MAX);
        map->box.rows = node_int(loader, root, "height", 0, INT_MAX);
        cell_box_check(loader, map->box, "this map", root->place);
    }
    const char *order = node_text(root, "renderorder", "");
    map->leftwards = strstr(order, "left") != NULL;
    map->upwards = strstr(order, "up") != NULL;
    map->parallax_origin = node_pair(loader, root, "parallaxoriginx", "parallaxoriginy", vec2(0, 0));
    map->background = node_colour(loader, root, "backgroundcolor", (Colour){0});
    map->properties =
        project_with_defaults(loader, &reader->shared->project,
                              class_fold(loader->arena, node_text(root, "class", "")), map->properties);
}

/* An infinite map's tiles may start anywhere, and a level's start at (0, 0). */
static void move_to_origin(TiledMap *map) {
    Vec2 shift = vec2(-map->box.left * map->tile_size.x, -map->box.top * map->tile_size.y);
    for (int i = 0; i < map->layer_count; i++)
        map->layers[i].offset = vec2_add(map->layers[i].offset, shift);
    map->parallax_origin = vec2_add(map->parallax_origin, shift);
    map->facts.first_column = map->box.left;
    map->facts.first_row = map->box.top;
}

bool tiled_map_read(TiledMap *map, SharedFiles *shared, const Source *source) {
    Loader *loader = shared->loader;
    *map =
        (TiledMap){.place = source->root->place, .properties = properties_read(loader, source, source->root)};
    MapReader reader = {.shared = shared, .source = source, .map = map};
    read_header(&reader, source->root);
    if (loader->diagnostics->errors > 0) return false;

    map->gids = gids_read(shared, source);
    TiledLayer top = {.class_name = "", .parallax = {1, 1}, .tint = TINT_NONE, .is_visible = true};
    read_layers(&reader, source->root, &top, 0);
    map->facts.objects = map->object_count;
    move_to_origin(map);
    return loader->diagnostics->errors == 0 && cell_box_check(loader, map->box, "this map", map->place);
}

Vec2 tiled_map_centre(const TiledMap *map, const TiledObject *object) {
    return vec2_add(map->layers[object->layer].offset, object_centre(object));
}
