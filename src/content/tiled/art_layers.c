#include "content/tiled/art_layers.h"

#include "base/scalar.h"
#include "base/trig.h"
#include "content/autotile.h"
#include "content/media.h"
#include "content/tiled/classes.h"
#include "content/tiled/solidity.h"
#include "content/tiled/tile_art.h"

#include <stdlib.h>
#include <string.h>

/* A cell is wholly solid when no tile that is drawn has a claim to it, and when two have. */
enum { MASK_UNCLAIMED, MASK_WHOLE, MOST_MASK_PIXELS = 8 << 20 };

typedef struct {
    const Layout *layout;
    UsedTiles *used_tiles;
    Loader *loader;
    const TiledMap *map;
    Mask *masks;
    int mask_count;
    uint16_t *mask_indices;
} ArtBuilder;

static void add_whole_masks(ArtBuilder *builder) {
    Vec2 size = builder->map->tile_size;
    uint8_t row[TILE_SIDE_LIMIT * sizeof(Colour)];
    memset(row, 255, sizeof row);
    Mask whole = mask_from_rgba(builder->loader->arena, row, 0, (int)size.x, (int)size.y);
    for (int i = 0; i <= MASK_WHOLE; i++)
        *ARENA_APPEND(builder->loader->arena, builder->masks, builder->mask_count) = whole;
}

static bool is_blank(const Mask *mask) {
    for (int i = 0; i < mask->words_per_row * mask->height; i++)
        if (mask->words[i]) return false;
    return true;
}

static int mask_of(ArtBuilder *builder, UsedTile *used) {
    if (used->mask != UNMADE) return used->mask;
    used->mask = MASK_WHOLE;
    Vec2 size = builder->map->tile_size;
    if (used->art == NONE || builder->mask_count >= UINT16_MAX - SHEET_TILES ||
        builder->mask_count * size.x * size.y > MOST_MASK_PIXELS)
        return used->mask;
    Mask mask = tile_art_mask(builder->used_tiles, used);
    if (is_blank(&mask)) return used->mask;
    used->mask = builder->mask_count;
    *ARENA_APPEND(builder->loader->arena, builder->masks, builder->mask_count) = mask;
    return used->mask;
}

static void claim(const ArtBuilder *builder, int cell, int mask) {
    uint16_t *index = &builder->mask_indices[cell];
    *index = *index == MASK_UNCLAIMED ? (uint16_t)mask : MASK_WHOLE;
}

static void add_edged_rock(ArtBuilder *builder, Theme theme) {
    const Grid *fine = &builder->layout->fine;
    const uint16_t *picks = theme_add_rock(builder->loader, theme, fine);
    if (builder->map->tile_size.x != TILE_SIDE || builder->map->tile_size.y != TILE_SIDE) return;
    int first = builder->mask_count;
    const Mask *masks = theme_masks(builder->loader, theme);
    for (int i = 0; i < SHEET_TILES; i++)
        *ARENA_APPEND(builder->loader->arena, builder->masks, builder->mask_count) = masks[i];
    for (int cell = 0; cell < fine->columns * fine->rows; cell++)
        if (fine->cells[cell]) claim(builder, cell, first + picks[cell]);
}

static double overhang_of(const Tile *tile, Vec2 cell) {
    return scalar_max(fabs(tile->shift.x) + tile->size.x - cell.x,
                      fabs(tile->shift.y) + tile->size.y - cell.y) +
           scalar_max(fabs(tile->shift.x), fabs(tile->shift.y));
}

static bool fill_tile_grid(ArtBuilder *builder, const TiledLayer *written, Layer *layer) {
    const TiledMap *map = builder->map;
    const Level *level = builder->loader->level;
    Solidity solidity = solidity_of(map, written);
    CellBox box = written->tiles.box;
    uint32_t *tiles = ARENA_NEW(builder->loader->arena, uint32_t, box.columns * box.rows);
    layer->grid = (TileGrid){tiles, box.columns, box.rows, map->tile_size, 0, map->leftwards, map->upwards};
    layer->offset = vec2_add(layer->offset, vec2(box.left * map->tile_size.x, box.top * map->tile_size.y));
    bool has_art = false;
    for (int i = 0; i < box.columns * box.rows; i++) {
        UsedTile *used = used_tiles_at(builder->used_tiles, written, i);
        if (!used || used->symbol.type != SYMBOL_EMPTY) continue;
        int cell = solidity_grid_index(&solidity, &level->grid, i);
        Cell rock = cell == NONE ? CELL_EMPTY : solidity_cell(&solidity, used);
        if (rock != CELL_EMPTY && used->is_edged) continue;
        int art = tile_art(builder->used_tiles, used, written->place);
        if (rock != CELL_EMPTY) claim(builder, cell, mask_of(builder, used));
        if (art == NONE) continue;
        has_art = true;
        tiles[i] = (uint32_t)(art + 1) | (rock == CELL_BREAKABLE ? TILE_BREAKS : 0);
        layer->grid.overhang =
            scalar_max(layer->grid.overhang, overhang_of(&level->tiles[art], map->tile_size));
    }
    return has_art;
}

static Stamp stamp_of(const TiledObject *object, const Tile *tile, int art) {
    const Tileset *tileset = object->tile.tileset;
    Vec2 scale = vec2(fabs(object->size.x) / tile->width, fabs(object->size.y) / tile->height);
    if (scale.x == 0 || scale.y == 0) scale = vec2(1, 1);
    if (tileset->keeps_aspect) scale.x = scale.y = scalar_min(scale.x, scale.y);
    Vec2 shift = trig_rotate(vec2(tileset->shift.x * scale.x, tileset->shift.y * scale.y), object->degrees);
    Vec2 half = vec2(tile->width * scale.x / 2, tile->height * scale.y / 2);
    return (Stamp){art, box_around(vec2_add(object_centre(object), shift), half), fmod(object->degrees, 360),
                   object->opacity};
}

typedef struct {
    double height;
    int index;
} Rank;

static int compare_ranks(const void *left, const void *right) {
    const Rank *a = left;
    const Rank *b = right;
    return a->height != b->height ? (a->height > b->height) - (a->height < b->height) : a->index - b->index;
}

static bool fill_stamps(const ArtBuilder *builder, const Meanings *meanings, const TiledLayer *written,
                        Layer *layer) {
    Arena *arena = builder->loader->arena;
    Rank *ranks = ARENA_NEW(arena, Rank, written->object_count);
    for (int i = 0, index = written->first_object; i < written->object_count; i++, index++)
        ranks[i] = (Rank){written->sorts_by_height ? builder->map->objects[index].at.y : 0, index};
    qsort(ranks, (size_t)written->object_count, sizeof *ranks, compare_ranks);

    Stamp *stamps = NULL;
    int count = 0;
    for (int i = 0; i < written->object_count; i++) {
        const TiledObject *object = &builder->map->objects[ranks[i].index];
        if (!object->tile.tileset || !object->is_visible || !meanings->of_object[ranks[i].index].is_scenery)
            continue;
        int art =
            tile_art(builder->used_tiles, used_tiles_find(builder->used_tiles, object->tile), object->place);
        if (art != NONE)
            *ARENA_APPEND(arena, stamps, count) = stamp_of(object, &builder->loader->level->tiles[art], art);
    }
    layer->stamps = (Stamps){stamps, count};
    return count > 0;
}

static bool fill_poster(const ArtBuilder *builder, const TiledLayer *written, Layer *layer) {
    layer->poster = (Poster){tile_art_picture(builder->used_tiles, &written->image), written->repeats_across,
                             written->repeats_down};
    return layer->poster.picture != NONE;
}

static void add_layer(ArtBuilder *builder, const Meanings *meanings, int index) {
    const TiledLayer *written = &builder->map->layers[index];
    int first_solid = builder->layout->first_solid_layer;
    Depth depth = properties_flag(written->properties, FRONT_PROPERTY, false) ? DEPTH_FRONT
                  : first_solid == NONE || index < first_solid                ? DEPTH_BEHIND
                                                                              : DEPTH_MIDDLE;
    Layer layer = {written->type, depth, written->offset, written->parallax, .tint = written->tint};
    bool has_art = false;
    switch (layer.type) {
    case LAYER_TILES: has_art = fill_tile_grid(builder, written, &layer); break;
    case LAYER_STAMPS: has_art = fill_stamps(builder, meanings, written, &layer); break;
    case LAYER_POSTER: has_art = fill_poster(builder, written, &layer); break;
    }
    Level *level = builder->loader->level;
    if (has_art) *ARENA_APPEND(builder->loader->arena, level->layers, level->layer_count) = layer;
}

void art_layers_add(const Layout *layout, const Meanings *meanings) {
    Loader *loader = layout->used_tiles->loader;
    const TiledMap *map = layout->used_tiles->map;
    Level *level = loader->level;
    level->sky = map->background;
    level->parallax_origin = map->parallax_origin;
    level->backdrops = meanings->theme.backdrops;
    level->has_backdrops = map->background.alpha == 0 || properties_find(map->properties, "theme");

    ArtBuilder builder = {layout, layout->used_tiles, loader, map,
                          .mask_indices =
                              ARENA_NEW(loader->arena, uint16_t, level->grid.columns * level->grid.rows)};
    add_whole_masks(&builder);
    for (int i = 0; i < map->layer_count && !loader->out_of_room; i++) {
        if (i == layout->first_edged_layer) add_edged_rock(&builder, meanings->theme);
        if (map->layers[i].is_visible) add_layer(&builder, meanings, i);
    }
    media_check_pictures(loader);
    level->grid.masks = builder.masks;
    level->grid.mask_indices = builder.mask_indices;
}
