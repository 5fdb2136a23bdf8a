#include "content/tiled/used_tiles.h"

#include "content/tiled/classes.h"

static UsedTile *add_tile(UsedTiles *used_tiles, TileName name, const char *key) {
    Loader *loader = used_tiles->loader;
    if (used_tiles->count == USED_TILE_LIMIT && !loader->out_of_room) {
        diagnostics_error(loader->diagnostics, used_tiles->map->place,
                          "this map uses more than the limit of %d different tiles", USED_TILE_LIMIT);
        loader->out_of_room = true;
    }
    if (used_tiles->count > 0 && !loader_has_room(loader, 0, used_tiles->map->place))
        return used_tiles->items[0];

    UsedTile *used = ARENA_NEW(loader->arena, UsedTile, 1);
    *used = (UsedTile){name, .still = UNMADE, .art = UNMADE, .mask = UNMADE};
    const TiledTile *tile = tileset_tile(name.tileset, name.id);
    if (tile) {
        used->cell = class_cell(tile->class_name, tile->properties);
        used->is_edged = properties_flag(tile->properties, EDGED_PROPERTY, false);
        if (used->cell == CELL_EMPTY) used->symbol = class_symbol(loader->level, tile->class_name);
    }
    name_table_set(&used_tiles->names, loader->arena, arena_format(loader->arena, "%s", key),
                   used_tiles->count);
    // NOLINTNEXTLINE(bugprone-sizeof-expression): it is an array of pointers
    *ARENA_APPEND(loader->arena, used_tiles->items, used_tiles->count) = used;
    return used;
}

UsedTile *used_tiles_find(UsedTiles *used_tiles, TileName name) {
    UsedTile **recent =
        &used_tiles
             ->recent[(name.id + 389 * (uint32_t)name.tileset->number + (name.flips >> 22)) % RECENT_TILES];
    const TileName *last = *recent ? &(*recent)->name : NULL;
    if (last && last->tileset == name.tileset && last->id == name.id && last->flips == name.flips)
        return *recent;
    char key[32];
    snprintf(key, sizeof key, "%x %x", (unsigned)name.tileset->number, name.id | name.flips);
    int index = name_table_find(&used_tiles->names, key);
    *recent = index == NONE ? add_tile(used_tiles, name, key) : used_tiles->items[index];
    return *recent;
}

UsedTile *used_tiles_at(UsedTiles *used_tiles, const TiledLayer *layer, int index) {
    uint32_t gid = layer->tiles.gids[index];
    return gid && !used_tiles->loader->out_of_room
               ? used_tiles_find(used_tiles, gids_find(used_tiles->map->gids, gid))
               : NULL;
}
