#include "content/tiled/tile_art.h"

#include "base/scalar.h"
#include "content/media.h"
#include "content/misnamed.h"
#include "content/tiled/syntax/cells.h"

static void make_clear(const Image *image, Colour clear) {
    Colour *pixels = (Colour *)image->rgba;
    for (int i = 0; i < image->width * image->height; i++)
        if (pixels[i].red == clear.red && pixels[i].green == clear.green && pixels[i].blue == clear.blue)
            pixels[i].alpha = 0;
}

static int load_picture(Loader *loader, const TiledImage *wanted) {
    if (diagnostics_full(loader->diagnostics) || !loader_has_room(loader, 0, wanted->place)) return NONE;
    File file = {.path = "the embedded image", .exists = true};
    if (wanted->name)
        file = file_set_read_decoration(loader->files, wanted->name);
    else if (!base64_decode(loader->arena, wanted->embedded, &file.bytes))
        file.problem = "its base64 is damaged";
    if ((!file.exists && loader->does_without_art) || !loader_has_room(loader, 0, wanted->place)) return NONE;

    if (file.problem) {
        diagnostics_error(loader->diagnostics, wanted->place, "cannot use the picture '%s': %s%s", file.path,
                          file.problem,
                          file.exists ? "" : misnamed_advice(loader->files, WANTED_PICTURE, file.path));
        return NONE;
    }
    int picture = media_add_picture_file(loader, file, wanted->place);
    if (picture != NONE && wanted->clear.alpha > 0) make_clear(media_pixels(loader, picture), wanted->clear);
    return picture;
}

int tile_art_picture(UsedTiles *used_tiles, const TiledImage *image) {
    if (!image_is_given(image)) return NONE;
    Arena *arena = used_tiles->loader->arena;
    Colour clear = image->clear;
    char key[VALUE_LIMIT];
    snprintf(key, sizeof key, "%d %d %d %d %p %.900s", clear.red, clear.green, clear.blue, clear.alpha,
             (const void *)image->embedded, image->name ? image->name : "");
    /* Kept as 1 more, so that a picture that failed is known too, and reported only once. */
    int known = name_table_find(&used_tiles->picture_names, key);
    if (known != NONE) return known - 1;
    int picture = load_picture(used_tiles->loader, image);
    name_table_set(&used_tiles->picture_names, arena, arena_format(arena, "%s", key), picture + 1);
    return picture;
}

static const TiledImage *image_of(TileName name) {
    const TiledTile *tile = tileset_tile(name.tileset, name.id);
    return tile && image_is_given(&tile->image) ? &tile->image : &name.tileset->image;
}

/* As in Tiled, the real picture settles how many tiles there are, and the margin is taken off once. */
static bool cut_from_sheet(Tile *tile, const Image *sheet, TileName name) {
    const Tileset *set = name.tileset;
    int columns = (sheet->width - set->margin + set->spacing) / (set->tile_width + set->spacing);
    int rows = (sheet->height - set->margin + set->spacing) / (set->tile_height + set->spacing);
    if (columns <= 0 || rows <= 0 || (int)name.id >= columns * rows) return false;
    tile->left = set->margin + (int)name.id % columns * (set->tile_width + set->spacing);
    tile->top = set->margin + (int)name.id / columns * (set->tile_height + set->spacing);
    tile->width = set->tile_width;
    tile->height = set->tile_height;
    return true;
}

static bool cut_from_own(Tile *tile, const Image *image, const TiledTile *own) {
    tile->left = own->left;
    tile->top = own->top;
    tile->width = int_min(own->width > 0 ? own->width : image->width, image->width - own->left);
    tile->height = int_min(own->height > 0 ? own->height : image->height, image->height - own->top);
    return tile->width > 0 && tile->height > 0;
}

static Colour pixel_of(const Image *image, const Tile *tile, int x, int y) {
    return ((const Colour *)image->rgba)[(tile->top + y) * image->width + tile->left + x];
}

/* The diagonal flip comes first, so it is undone last. */
static Tile flipped(Loader *loader, const Tile *tile, uint32_t flips) {
    bool is_swapped = flips & FLIP_DIAGONAL;
    int width = is_swapped ? tile->height : tile->width;
    int height = is_swapped ? tile->width : tile->height;
    const Image *picture = media_pixels(loader, tile->picture);
    Colour *pixels = ARENA_NEW(loader->arena, Colour, width * height);
    for (int i = 0; i < width * height; i++) {
        int x = flips & FLIP_ACROSS ? width - 1 - i % width : i % width;
        int y = flips & FLIP_DOWN ? height - 1 - i / width : i / width;
        pixels[i] = pixel_of(picture, tile, is_swapped ? y : x, is_swapped ? x : y);
    }
    return (Tile){media_add_picture(loader, (Image){width, height, .rgba = (const uint8_t *)pixels}),
                  .width = width, .height = height};
}

static void size_tile(Tile *tile, const Tileset *tileset, Vec2 cell) {
    tile->size = tileset->fits_grid ? cell : vec2(tile->width, tile->height);
    tile->shift =
        vec2(tileset->shift.x * tile->size.x / tile->width, tileset->shift.y * tile->size.y / tile->height);
    if (!tileset->fits_grid || !tileset->keeps_aspect) return;
    tile->size =
        vec2_scale(vec2(tile->width, tile->height), scalar_min(cell.x / tile->width, cell.y / tile->height));
    tile->shift = vec2_add(tile->shift, vec2((cell.x - tile->size.x) / 2, (tile->size.y - cell.y) / 2));
}

static void warn_of_missing(UsedTiles *used_tiles, TileName name, Place place) {
    Loader *loader = used_tiles->loader;
    if (name_table_find(&used_tiles->warned, name.tileset->name) != NONE) return;
    name_table_set(&used_tiles->warned, loader->arena, name.tileset->name, 0);
    diagnostics_warning(loader->diagnostics, place,
                        "this uses tile %u of the tileset '%.60s', which has no such tile, so it is not "
                        "drawn; paint over it, or mend the tileset's picture",
                        name.id, name.tileset->name);
}

static int add_tile(Loader *loader, Tile tile) {
    Level *level = loader->level;
    *ARENA_APPEND(loader->arena, level->tiles, level->tile_count) = tile;
    return level->tile_count - 1;
}

static int make_still(UsedTiles *used_tiles, TileName name, Place place) {
    Loader *loader = used_tiles->loader;
    const TiledImage *image = image_of(name);
    Tile tile = {.picture = tile_art_picture(used_tiles, image)};
    if (tile.picture == NONE && image_is_given(image)) return NONE;
    const Image *picture = tile.picture == NONE ? NULL : &loader->level->pictures[tile.picture];
    if (!picture || !(image == &name.tileset->image
                          ? cut_from_sheet(&tile, picture, name)
                          : cut_from_own(&tile, picture, tileset_tile(name.tileset, name.id)))) {
        warn_of_missing(used_tiles, name, place);
        return NONE;
    }
    if (!loader_has_room(loader, name.flips ? sizeof(Colour) * (size_t)(tile.width * tile.height) : 0, place))
        return NONE;
    if (name.flips) tile = flipped(loader, &tile, name.flips);
    size_tile(&tile, name.tileset, used_tiles->map->tile_size);
    return add_tile(loader, tile);
}

static int still_of(UsedTiles *used_tiles, UsedTile *used, Place place) {
    if (used->still == UNMADE) used->still = make_still(used_tiles, used->name, place);
    return used->still;
}

int tile_art(UsedTiles *used_tiles, UsedTile *used, Place used_at) {
    if (used->art != UNMADE) return used->art;
    Loader *loader = used_tiles->loader;
    used->art = still_of(used_tiles, used, used_at);
    const TiledTile *own = tileset_tile(used->name.tileset, used->name.id);
    if (used->art == NONE || !own) return used->art;

    TileFrame *frames = NULL;
    Tile animated = loader->level->tiles[used->art];
    int64_t end = 0;
    for (int i = 0; i < own->frame_count && !loader->out_of_room; i++) {
        TileName name = {used->name.tileset, own->frames[i].id, used->name.flips};
        int still = still_of(used_tiles, used_tiles_find(used_tiles, name), used_at);
        if (still == NONE) continue;
        end += own->frames[i].milliseconds;
        *ARENA_APPEND(loader->arena, frames, animated.frame_count) = (TileFrame){still, end};
    }
    animated.frames = frames;
    if (end > 0) used->art = add_tile(loader, animated);
    return used->art;
}

Mask tile_art_mask(UsedTiles *used_tiles, const UsedTile *used) {
    Loader *loader = used_tiles->loader;
    const TiledImage *image = image_of(used->name);
    /* Its pixels can now be collided with, so a replay must carry them. */
    if (image->name) file_set_read(loader->files, image->name);

    const Tile *tile = &loader->level->tiles[used->art];
    int width = (int)used_tiles->map->tile_size.x;
    int height = (int)used_tiles->map->tile_size.y;
    const Image *picture = media_pixels(loader, tile->picture);
    Arena scratch = {0};
    Colour *pixels = ARENA_NEW(&scratch, Colour, width * height);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            double across = (x + 0.5 - tile->shift.x) / tile->size.x;
            double down = 1 + (y + 0.5 - height - tile->shift.y) / tile->size.y;
            if (across >= 0 && across < 1 && down >= 0 && down < 1)
                pixels[y * width + x] =
                    pixel_of(picture, tile, (int)(across * tile->width), (int)(down * tile->height));
        }
    }
    Mask mask =
        mask_from_rgba(loader->arena, (const uint8_t *)pixels, width * (int)sizeof(Colour), width, height);
    arena_free(&scratch);
    return mask;
}
