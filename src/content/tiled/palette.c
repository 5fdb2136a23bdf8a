#include "content/tiled/palette.h"

#include "content/tiled/classes.h"

static Swatch *add_swatch(Palette *palette, TileName name, const char *key) {
    Loader *loader = palette->loader;
    if (palette->count == SWATCH_LIMIT && !loader->out_of_room) {
        diagnostics_error(loader->diagnostics, palette->map->place,
                          "this map uses more than the limit of %d different tiles", SWATCH_LIMIT);
        loader->out_of_room = true;
    }
    if (palette->count > 0 && !loader_has_room(loader, 0, palette->map->place)) return palette->swatches[0];

    Swatch *swatch = ARENA_NEW(loader->arena, Swatch, 1);
    *swatch = (Swatch){name, .still = UNMADE, .art = UNMADE, .mask = UNMADE};
    const TiledTile *tile = tileset_tile(name.tileset, name.id);
    if (tile) {
        swatch->cell = class_cell(tile->class_name, tile->properties);
        swatch->is_edged = properties_flag(tile->properties, EDGED_PROPERTY, false);
        if (swatch->cell == CELL_EMPTY) swatch->symbol = class_symbol(loader->level, tile->class_name);
    }
    name_table_set(&palette->names, loader->arena, arena_format(loader->arena, "%s", key), palette->count);
    // NOLINTNEXTLINE(bugprone-sizeof-expression): it is an array of pointers
    *ARENA_APPEND(loader->arena, palette->swatches, palette->count) = swatch;
    return swatch;
}

Swatch *palette_find(Palette *palette, TileName name) {
    Swatch **recent = &palette->recent[(name.id + 389 * (uint32_t)name.tileset->number + (name.flips >> 22)) %
                                       RECENT_SWATCHES];
    const TileName *last = *recent ? &(*recent)->name : NULL;
    if (last && last->tileset == name.tileset && last->id == name.id && last->flips == name.flips)
        return *recent;
    char key[32];
    snprintf(key, sizeof key, "%x %x", (unsigned)name.tileset->number, name.id | name.flips);
    int index = name_table_find(&palette->names, key);
    *recent = index == NONE ? add_swatch(palette, name, key) : palette->swatches[index];
    return *recent;
}

Swatch *palette_at(Palette *palette, const TiledLayer *layer, int index) {
    uint32_t gid = layer->tiles.gids[index];
    return gid && !palette->loader->out_of_room ? palette_find(palette, gids_find(palette->map->gids, gid))
                                                : NULL;
}
