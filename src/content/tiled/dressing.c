#include "content/tiled/dressing.h"

#include "base/scalar.h"
#include "base/trig.h"
#include "content/autotile.h"
#include "content/tiled/classes.h"
#include "content/tiled/footing.h"
#include "content/tiled/tile_art.h"

#include <stdlib.h>
#include <string.h>

/* A cell is wholly solid when no tile that is drawn has a claim to it, and when two have. */
enum { MASK_UNCLAIMED, MASK_WHOLE, MOST_MASK_PIXELS = 8 << 20 };

typedef struct {
    const Ground *ground;
    Palette *palette;
    Loader *loader;
    const TiledMap *map;
    Mask *masks;
    int mask_count;
    uint16_t *mask_indices;
} Dresser;

static void add_whole_masks(Dresser *dresser) {
    Vec2 size = dresser->map->tile_size;
    uint8_t row[TILE_SIDE_LIMIT * sizeof(Colour)];
    memset(row, 255, sizeof row);
    Mask whole = mask_from_rgba(dresser->loader->arena, row, 0, (int)size.x, (int)size.y);
    for (int i = 0; i <= MASK_WHOLE; i++)
        *ARENA_APPEND(dresser->loader->arena, dresser->masks, dresser->mask_count) = whole;
}

static bool is_blank(const Mask *mask) {
    for (int i = 0; i < mask->words_per_row * mask->height; i++)
        if (mask->words[i]) return false;
    return true;
}

static int mask_of(Dresser *dresser, Swatch *swatch) {
    if (swatch->mask != UNMADE) return swatch->mask;
    swatch->mask = MASK_WHOLE;
    Vec2 size = dresser->map->tile_size;
    if (swatch->art == NONE || dresser->mask_count >= UINT16_MAX - SHEET_TILES ||
        dresser->mask_count * size.x * size.y > MOST_MASK_PIXELS)
        return swatch->mask;
    Mask mask = tile_art_mask(dresser->palette, swatch);
    if (is_blank(&mask)) return swatch->mask;
    swatch->mask = dresser->mask_count;
    *ARENA_APPEND(dresser->loader->arena, dresser->masks, dresser->mask_count) = mask;
    return swatch->mask;
}

static void claim(const Dresser *dresser, int cell, int mask) {
    uint16_t *index = &dresser->mask_indices[cell];
    *index = *index == MASK_UNCLAIMED ? (uint16_t)mask : MASK_WHOLE;
}

static void add_edged_rock(Dresser *dresser, Theme theme) {
    const Grid *fine = &dresser->ground->fine;
    const uint16_t *picks = theme_add_rock(dresser->loader, theme, fine);
    if (dresser->map->tile_size.x != TILE_SIDE || dresser->map->tile_size.y != TILE_SIDE) return;
    int first = dresser->mask_count;
    const Mask *masks = theme_masks(dresser->loader, theme);
    for (int i = 0; i < SHEET_TILES; i++)
        *ARENA_APPEND(dresser->loader->arena, dresser->masks, dresser->mask_count) = masks[i];
    for (int cell = 0; cell < fine->columns * fine->rows; cell++)
        if (fine->cells[cell]) claim(dresser, cell, first + picks[cell]);
}

static double overhang_of(const Tile *tile, Vec2 cell) {
    return scalar_max(fabs(tile->shift.x) + tile->size.x - cell.x,
                      fabs(tile->shift.y) + tile->size.y - cell.y) +
           scalar_max(fabs(tile->shift.x), fabs(tile->shift.y));
}

static bool dress_tiles(Dresser *dresser, const TiledLayer *written, Layer *layer) {
    const TiledMap *map = dresser->map;
    const Level *level = dresser->loader->level;
    Footing footing = footing_of(map, written);
    CellBox box = written->tiles.box;
    uint32_t *tiles = ARENA_NEW(dresser->loader->arena, uint32_t, box.columns * box.rows);
    layer->grid = (TileGrid){tiles, box.columns, box.rows, map->tile_size, 0, map->leftwards, map->upwards};
    layer->offset = vec2_add(layer->offset, vec2(box.left * map->tile_size.x, box.top * map->tile_size.y));
    bool has_art = false;
    for (int i = 0; i < box.columns * box.rows; i++) {
        Swatch *swatch = palette_at(dresser->palette, written, i);
        if (!swatch || swatch->symbol.type != SYMBOL_EMPTY) continue;
        int cell = footing_index(&footing, &level->grid, i);
        Cell rock = cell == NONE ? CELL_EMPTY : footing_cell(&footing, swatch);
        if (rock != CELL_EMPTY && swatch->is_edged) continue;
        int art = tile_art(dresser->palette, swatch, written->place);
        if (rock != CELL_EMPTY) claim(dresser, cell, mask_of(dresser, swatch));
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

static bool dress_objects(const Dresser *dresser, const Casting *casting, const TiledLayer *written,
                          Layer *layer) {
    Arena *arena = dresser->loader->arena;
    Rank *ranks = ARENA_NEW(arena, Rank, written->object_count);
    for (int i = 0, index = written->first_object; i < written->object_count; i++, index++)
        ranks[i] = (Rank){written->sorts_by_height ? dresser->map->objects[index].at.y : 0, index};
    qsort(ranks, (size_t)written->object_count, sizeof *ranks, compare_ranks);

    Stamp *stamps = NULL;
    int count = 0;
    for (int i = 0; i < written->object_count; i++) {
        const TiledObject *object = &dresser->map->objects[ranks[i].index];
        if (!object->tile.tileset || !object->is_visible || !casting->parts[ranks[i].index].is_scenery)
            continue;
        int art = tile_art(dresser->palette, palette_find(dresser->palette, object->tile), object->place);
        if (art != NONE)
            *ARENA_APPEND(arena, stamps, count) = stamp_of(object, &dresser->loader->level->tiles[art], art);
    }
    layer->stamps = (Stamps){stamps, count};
    return count > 0;
}

static bool dress_poster(const Dresser *dresser, const TiledLayer *written, Layer *layer) {
    layer->poster = (Poster){tile_art_picture(dresser->palette, &written->image), written->repeats_across,
                             written->repeats_down};
    return layer->poster.picture != NONE;
}

static void add_layer(Dresser *dresser, const Casting *casting, int index) {
    const TiledLayer *written = &dresser->map->layers[index];
    int first_solid = dresser->ground->first_solid_layer;
    Depth depth = properties_flag(written->properties, FRONT_PROPERTY, false) ? DEPTH_FRONT
                  : first_solid == NONE || index < first_solid                ? DEPTH_BEHIND
                                                                              : DEPTH_MIDDLE;
    Layer layer = {written->type, depth, written->offset, written->parallax, .tint = written->tint};
    bool has_art = false;
    switch (layer.type) {
    case LAYER_TILES: has_art = dress_tiles(dresser, written, &layer); break;
    case LAYER_STAMPS: has_art = dress_objects(dresser, casting, written, &layer); break;
    case LAYER_POSTER: has_art = dress_poster(dresser, written, &layer); break;
    }
    Level *level = dresser->loader->level;
    if (has_art) *ARENA_APPEND(dresser->loader->arena, level->layers, level->layer_count) = layer;
}

void dressing_add(const Ground *ground, const Casting *casting) {
    Loader *loader = ground->palette->loader;
    const TiledMap *map = ground->palette->map;
    Level *level = loader->level;
    level->sky = map->background;
    level->parallax_origin = map->parallax_origin;
    if (map->background.alpha == 0 || properties_find(map->properties, "theme"))
        theme_add_backdrops(loader, casting->theme);

    Dresser dresser = {ground, ground->palette, loader, map,
                       .mask_indices =
                           ARENA_NEW(loader->arena, uint16_t, level->grid.columns * level->grid.rows)};
    add_whole_masks(&dresser);
    for (int i = 0; i < map->layer_count && !loader->out_of_room; i++) {
        if (i == ground->first_edged_layer) add_edged_rock(&dresser, casting->theme);
        if (map->layers[i].is_visible) add_layer(&dresser, casting, i);
    }
    level->grid.masks = dresser.masks;
    level->grid.mask_indices = dresser.mask_indices;
}
