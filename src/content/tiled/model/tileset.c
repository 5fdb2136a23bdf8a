#include "content/tiled/model/tileset.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

struct GidRange {
    uint32_t first;
    int order;
    const Tileset *tileset;
};

TiledImage image_read(Loader *loader, const Source *source, const Node *holder) {
    const Node *node = node_child(holder, "image");
    if (!node) return (TiledImage){.place = holder->place};
    const char *path = node_text(node, "source", "");
    const Node *data = node_child(node, "data");
    return (TiledImage){.name = *path ? source_resolve(loader->arena, source, path) : NULL,
                        .embedded = data && !*path ? data->text : NULL,
                        .clear = node_colour(loader, node, "trans", (Colour){0}),
                        .claimed_size = node_pair(loader, node, "width", "height", vec2(0, 0)),
                        .place = node->place};
}

bool image_is_given(const TiledImage *image) {
    return image->name || image->embedded;
}

/* -1 is a tile that has been deleted. */
static uint32_t read_id(Loader *loader, const Node *node, const char *name) {
    return (uint32_t)node_int(loader, node, name, -1, ~GID_FLAGS) & ~GID_FLAGS;
}

static TiledTile read_tile(SharedFiles *shared, const Source *source, const Node *node) {
    Loader *loader = shared->loader;
    TiledTile tile = {.id = read_id(loader, node, "id"),
                      .class_name = class_fold(loader->arena, node_class(node))};
    tile.properties = project_with_defaults(loader, &shared->project, tile.class_name,
                                            properties_read(loader, source, node));
    tile.image = image_read(loader, source, node);
    tile.left = node_int(loader, node, "x", 0, INT_MAX / 2);
    tile.top = node_int(loader, node, "y", 0, INT_MAX / 2);
    tile.width = node_int(loader, node, "width", 0, INT_MAX / 2);
    tile.height = node_int(loader, node, "height", 0, INT_MAX / 2);
    for (const Node *frame = node_child(node_child(node, "animation"), "frame"); frame;
         frame = node_next(frame)) {
        TiledFrame read = {read_id(loader, frame, "tileid"), node_int(loader, frame, "duration", 0, INT_MAX)};
        *ARENA_APPEND(loader->arena, tile.frames, tile.frame_count) = read;
    }
    return tile;
}

static int compare_ids(const void *left, const void *right) {
    const TiledTile *a = left;
    const TiledTile *b = right;
    return (a->id > b->id) - (a->id < b->id);
}

/* Old JSON tells of a tile twice: once for its properties, and once for the rest. */
static void sort_tiles(Tileset *tileset) {
    if (tileset->tile_count < 2) return;
    qsort(tileset->tiles, (size_t)tileset->tile_count, sizeof(TiledTile), compare_ids);
    TiledTile *kept = tileset->tiles;
    for (int i = 1; i < tileset->tile_count; i++) {
        TiledTile tile = tileset->tiles[i];
        if (tile.id != kept->id) {
            *++kept = tile;
        } else if (tile.properties.count > 0) {
            kept->properties = tile.properties;
        } else {
            tile.properties = kept->properties;
            *kept = tile;
        }
    }
    tileset->tile_count = (int)(kept - tileset->tiles) + 1;
}

static Vec2 read_anchor(const Node *node) {
    const char *alignment = node_text(node, "objectalignment", "unspecified");
    if (strcmp(alignment, "unspecified") == 0) return vec2(0, 1);
    return vec2(strstr(alignment, "left")    ? 0
                : strstr(alignment, "right") ? 1
                                             : 0.5,
                strstr(alignment, "top")      ? 0
                : strstr(alignment, "bottom") ? 1
                                              : 0.5);
}

static void read_tileset(SharedFiles *shared, const Source *source, const Node *node, Tileset *tileset) {
    Loader *loader = shared->loader;
    tileset->name = node_name(loader->arena, node, "");
    tileset->image = image_read(loader, source, node);
    tileset->tile_width = node_int(loader, node, "tilewidth", 0, INT_MAX / 4);
    tileset->tile_height = node_int(loader, node, "tileheight", 0, INT_MAX / 4);
    tileset->margin = node_int(loader, node, "margin", 0, IMAGE_SIDE_LIMIT);
    tileset->spacing = node_int(loader, node, "spacing", 0, IMAGE_SIDE_LIMIT);
    tileset->shift = node_pair(loader, node_child(node, "tileoffset"), "x", "y", vec2(0, 0));
    tileset->anchor = read_anchor(node);
    tileset->fits_grid = strcmp(node_text(node, "tilerendersize", ""), "grid") == 0;
    tileset->keeps_aspect = strcmp(node_text(node, "fillmode", ""), "preserve-aspect-fit") == 0;
    if (image_is_given(&tileset->image) && (tileset->tile_width == 0 || tileset->tile_height == 0))
        diagnostics_error(loader->diagnostics, node->place,
                          "the tileset '%.60s' needs a tilewidth and tileheight of at least 1",
                          tileset->name);
    for (const Node *tile = node_child(node, "tile");
         tile && loader_has_room(loader, sizeof(TiledTile) * 2 * (size_t)tileset->tile_count, tile->place);
         tile = node_next(tile))
        *ARENA_APPEND(loader->arena, tileset->tiles, tileset->tile_count) = read_tile(shared, source, tile);
    sort_tiles(tileset);
}

/* One that cannot be read is reported, and is there all the same, with no tiles. */
static const Tileset *open_tileset(SharedFiles *shared, const Source *source, const Node *node) {
    Loader *loader = shared->loader;
    const char *path = node_text(node, "source", "");
    const char *name = *path ? source_resolve(loader->arena, source, path) : NULL;
    int known = name ? name_table_find(&shared->tileset_names, name) : NONE;
    if (known != NONE) return shared->tilesets[known];

    Tileset *tileset = ARENA_NEW(loader->arena, Tileset, 1);
    *tileset = (Tileset){.number = shared->tileset_count, .name = path};
    // NOLINTNEXTLINE(bugprone-sizeof-expression): it is an array of pointers
    *ARENA_APPEND(loader->arena, shared->tilesets, shared->tileset_count) = tileset;
    if (!name) {
        read_tileset(shared, source, node, tileset);
        return tileset;
    }
    name_table_set(&shared->tileset_names, loader->arena, name, tileset->number);
    Source external = source_open(loader, name, "tileset", node->place);
    if (*node_text(external.root, "source", ""))
        diagnostics_error(loader->diagnostics, external.root->place,
                          "a tileset's own file must hold the tileset, and this one refers on to '%.200s'",
                          node_text(external.root, "source", ""));
    else if (external.root)
        read_tileset(shared, &external, external.root, tileset);
    return tileset;
}

static int compare_ranges(const void *left, const void *right) {
    const struct GidRange *a = left;
    const struct GidRange *b = right;
    return a->first != b->first ? (a->first > b->first) - (a->first < b->first) : a->order - b->order;
}

Gids gids_read(SharedFiles *shared, const Source *source) {
    Loader *loader = shared->loader;
    Gids gids = {0};
    for (const Node *node = node_child(source->root, "tileset");
         node && loader_has_room(loader, 0, node->place); node = node_next(node)) {
        uint32_t first = (uint32_t)node_whole(loader, node, "firstgid", 1, 0, ~GID_FLAGS);
        struct GidRange range = {first, gids.count, open_tileset(shared, source, node)};
        *ARENA_APPEND(loader->arena, gids.ranges, gids.count) = range;
    }
    if (gids.count > 1) qsort(gids.ranges, (size_t)gids.count, sizeof *gids.ranges, compare_ranges);
    return gids;
}

/* A gid belongs to the last tileset that starts at or before it, however few tiles that claims to have. */
TileName gids_find(Gids gids, uint32_t gid) {
    uint32_t plain = gid & ~GID_FLAGS;
    int low = 0;
    for (int high = gids.count; low < high;) {
        int middle = (low + high) / 2;
        if (gids.ranges[middle].first <= plain)
            low = middle + 1;
        else
            high = middle;
    }
    if (low == 0) return (TileName){0};
    const struct GidRange *range = &gids.ranges[low - 1];
    return (TileName){range->tileset, plain - range->first, gid & GID_FLIPS};
}

const TiledTile *tileset_tile(const Tileset *tileset, uint32_t id) {
    if (!tileset || tileset->tile_count == 0) return NULL;
    return bsearch(&(TiledTile){.id = id}, tileset->tiles, (size_t)tileset->tile_count, sizeof(TiledTile),
                   compare_ids);
}

Vec2 tileset_tile_size(TileName name) {
    const TiledTile *tile = tileset_tile(name.tileset, name.id);
    if (tile && tile->width > 0) return vec2(tile->width, tile->height);
    if (tile && tile->image.claimed_size.x > 0) return tile->image.claimed_size;
    return vec2(name.tileset->tile_width, name.tileset->tile_height);
}
