#include "content/tiled/layout.h"

#include "base/scalar.h"
#include "content/tiled/classes.h"
#include "content/tiled/solidity.h"

#define PAINTING_LIMIT 2e7 /* tests of a cell against a side */

enum { LEAST_ROWS = 3, LARGEST_COMFORTABLE_TILE = 4 * SHIP_HALF };

/* At least as large as the view. */
static uint8_t *make_grid(Loader *loader, const TiledMap *map) {
    Level *level = loader->level;
    Vec2 tile = map->tile_size;
    CellBox box = {0, 0, int_max(map->box.columns, (int)ceil(VIEW_WIDTH / tile.x)),
                   int_max(int_max(map->box.rows, LEAST_ROWS), (int)ceil(VIEW_HEIGHT / tile.y))};
    if (!cell_box_check(loader, box, "filled out to the view, this map", map->place)) return NULL;
    uint8_t *cells = ARENA_NEW(loader->arena, uint8_t, box.columns * box.rows);
    level->grid = (Grid){.columns = box.columns, .rows = box.rows, .tile_size = tile, .cells = cells};
    level->written_columns = map->box.columns;
    level->written_rows = map->box.rows;
    return cells;
}

static void *make_fine_cells(Layout *layout, size_t size, Place place) {
    Loader *loader = layout->used_tiles->loader;
    double count = (double)layout->fine.columns * layout->fine.rows;
    if (count <= CELL_LIMIT) return arena_alloc(loader->arena, (size_t)count, size);
    diagnostics_error(loader->diagnostics, place,
                      "with edged rock or painted fields, a map has a limit of %d squares of 8 pixels, and "
                      "this one has %.0f",
                      CELL_LIMIT, count);
    loader->out_of_room = true;
    return NULL;
}

/* The fine cells whose centres are in the box. */
static CellRange fine_range(const Grid *fine, Box box) {
    return (CellRange){(int)scalar_clamp(ceil(box.min.x / TILE_SIDE - 0.5), 0, fine->columns),
                       (int)scalar_clamp(ceil(box.min.y / TILE_SIDE - 0.5), 0, fine->rows),
                       (int)scalar_clamp(ceil(box.max.x / TILE_SIDE - 0.5), 0, fine->columns) - 1,
                       (int)scalar_clamp(ceil(box.max.y / TILE_SIDE - 0.5), 0, fine->rows) - 1};
}

static Box cell_box(const Grid *grid, int index) {
    int row = index / grid->columns;
    Vec2 corner = vec2(index % grid->columns * grid->tile_size.x, row * grid->tile_size.y);
    return (Box){corner, vec2_add(corner, grid->tile_size)};
}

/* Rock that lasts wins over rock that breaks. */
static void add_rock(uint8_t *cell, Cell rock) {
    if (*cell != CELL_ROCK) *cell = (uint8_t)rock;
}

static void add_edged_rock(Layout *layout, Box box, Cell rock, Place place) {
    if (!layout->rock)
        layout->fine.cells = layout->rock = make_fine_cells(layout, sizeof *layout->rock, place);
    CellRange range = fine_range(&layout->fine, box);
    for (int row = range.first_row; layout->rock && row <= range.last_row; row++)
        for (int column = range.first_column; column <= range.last_column; column++)
            add_rock(&layout->rock[row * layout->fine.columns + column], rock);
}

/* All of the box, or as much of it as `shape` covers. */
static void paint(Layout *layout, Box box, int kind, const TiledObject *shape, Place place) {
    Loader *loader = layout->used_tiles->loader;
    if (!layout->painted) layout->painted = make_fine_cells(layout, sizeof *layout->painted, place);
    CellRange range = fine_range(&layout->fine, box);
    layout->painting_work += (range.last_row - range.first_row + 1.0) *
                             (range.last_column - range.first_column + 1.0) *
                             (shape ? 1 + shape->points.count : 1);
    if (layout->painting_work > PAINTING_LIMIT && !loader->out_of_room) {
        diagnostics_error(loader->diagnostics, place,
                          "the fields overlap past the limit of what can be painted; paint them with tiles");
        loader->out_of_room = true;
    }
    Vec2 offset = shape ? layout->used_tiles->map->layers[shape->layer].offset : vec2(0, 0);
    for (int row = range.first_row; !loader->out_of_room && row <= range.last_row; row++)
        for (int column = range.first_column; column <= range.last_column; column++)
            if (!shape ||
                object_contains(shape,
                                vec2_sub(vec2((column + 0.5) * TILE_SIDE, (row + 0.5) * TILE_SIDE), offset)))
                layout->painted[row * layout->fine.columns + column] = kind + 1;
}

static bool is_paint(const Level *level, Symbol symbol) {
    return symbol.type == SYMBOL_KIND && kind_is_paint(&level->kinds[symbol.kind]);
}

static void warn_of_solidity(Loader *loader, const TiledLayer *layer, const Solidity *solidity,
                             bool has_solid) {
    Vec2 tile = loader->level->grid.tile_size;
    if (solidity->is_decoration && solidity->made_of != CELL_EMPTY)
        diagnostics_warning(
            loader->diagnostics, layer->place,
            "the layer '%.60s' has parallax, so it cannot be solid; set its parallax factor to 1",
            layer->name);
    if (has_solid && (fmod(layer->offset.x, tile.x) != 0 || fmod(layer->offset.y, tile.y) != 0))
        diagnostics_warning(loader->diagnostics, layer->place,
                            "the layer '%.60s' collides at the nearest cells, not where it is drawn; make "
                            "its offset a whole number of tiles",
                            layer->name);
}

static void lay_tiles(Layout *layout, uint8_t *cells, int layer_index) {
    Loader *loader = layout->used_tiles->loader;
    const Grid *grid = &loader->level->grid;
    const TiledLayer *layer = &layout->used_tiles->map->layers[layer_index];
    Solidity solidity = solidity_of(layout->used_tiles->map, layer);
    bool has_solid = false;
    for (int i = 0; i < solidity.box.columns * solidity.box.rows; i++) {
        const UsedTile *used = used_tiles_at(layout->used_tiles, layer, i);
        int index = used ? solidity_grid_index(&solidity, grid, i) : NONE;
        if (index == NONE) continue;
        Box box = cell_box(grid, index);
        Cell rock = solidity_cell(&solidity, used);
        if (is_paint(loader->level, used->symbol)) {
            paint(layout, box, used->symbol.kind, NULL, layer->place);
        } else if (used->symbol.type != SYMBOL_EMPTY) {
            pending_placements_add(
                &layout->pending, loader,
                (PendingPlacement){used->symbol, vec2_lerp(box.min, box.max, 0.5), .place = layer->place});
        } else if (rock != CELL_EMPTY) {
            has_solid = true;
            add_rock(&cells[index], rock);
            if (used->is_edged && layer->is_visible) add_edged_rock(layout, box, rock, layer->place);
        }
    }
    if (has_solid && layout->first_solid_layer == NONE) layout->first_solid_layer = layer_index;
    if (layout->rock && layout->first_edged_layer == NONE) layout->first_edged_layer = layer_index;
    warn_of_solidity(loader, layer, &solidity, has_solid);
}

static void lay_object(Layout *layout, const TiledObject *object, Symbol symbol) {
    Loader *loader = layout->used_tiles->loader;
    const TiledLayer *layer = &layout->used_tiles->map->layers[object->layer];
    bool is_placed = properties_flag(object->properties, PLACED_PROPERTY,
                                     properties_flag(layer->properties, PLACED_PROPERTY, true));
    if (!is_placed || symbol.type == SYMBOL_EMPTY) return;
    Vec2 centre = tiled_map_centre(layout->used_tiles->map, object);
    bool stays_put = !properties_flag(object->properties, SETTLES_PROPERTY, true);
    if (!is_paint(loader->level, symbol))
        pending_placements_add(&layout->pending, loader,
                               (PendingPlacement){symbol, centre, object->place, stays_put});
    else if (object_is_line(object) || object->size.x > 0)
        paint(layout, box_moved(object_bounds(object), layer->offset), symbol.kind, object, object->place);
    else
        paint(layout, box_around(centre, vec2(TILE_SIDE / 2.0, TILE_SIDE / 2.0)), symbol.kind, NULL,
              object->place);
}

static void warn_if_unfit_to_play(const Layout *layout) {
    Loader *loader = layout->used_tiles->loader;
    const TiledMap *map = layout->used_tiles->map;
    const Level *level = loader->level;
    if (layout->first_solid_layer == NONE && level->mode == MODE_SHOOTER)
        diagnostics_warning(loader->diagnostics, map->place,
                            "nothing is solid, so the ship flies over everything; give a layer or some tiles "
                            "a bool property 'solid' or 'breakable', or that class");
    if (scalar_max(map->tile_size.x, map->tile_size.y) > LARGEST_COMFORTABLE_TILE)
        diagnostics_warning(loader->diagnostics, map->place,
                            "tiles of %g by %g pixels dwarf the ship, which is 16 by 16 in a view of %d by "
                            "%d; scale the art down to tiles of 8 or 16",
                            map->tile_size.x, map->tile_size.y, VIEW_WIDTH, VIEW_HEIGHT);
    Vec2 size = level_size(level);
    bool is_wide = size.x >= VIEW_WIDTH + map->tile_size.x;
    bool is_tall = size.y >= VIEW_HEIGHT + map->tile_size.y && map->box.rows > LEAST_ROWS;
    if (level->scroll_speed == 0 && (is_wide || (is_tall && level->mode == MODE_PONG)))
        diagnostics_warning(loader->diagnostics, map->place,
                            "this level does not scroll, so only one view of %d by %d pixels is played on, "
                            "and the map is %g by %g",
                            VIEW_WIDTH, VIEW_HEIGHT, size.x, size.y);
}

Layout layout_make(UsedTiles *used_tiles, const Meanings *meanings) {
    Loader *loader = used_tiles->loader;
    const TiledMap *map = used_tiles->map;
    Layout layout = {used_tiles, .first_solid_layer = NONE, .first_edged_layer = NONE};
    uint8_t *cells = make_grid(loader, map);
    if (!cells) return layout;
    Vec2 size = level_size(loader->level);
    layout.fine =
        (Grid){(int)scalar_min(ceil(size.x / TILE_SIDE), CELL_LIMIT),
               (int)scalar_min(ceil(size.y / TILE_SIDE), CELL_LIMIT), .tile_size = {TILE_SIDE, TILE_SIDE}};
    for (int i = 0; i < map->layer_count; i++)
        if (map->layers[i].type == LAYER_TILES) lay_tiles(&layout, cells, i);
    for (int i = 0; i < map->object_count && !loader->out_of_room; i++)
        lay_object(&layout, &map->objects[i], meanings->of_object[i].symbol);
    if (!loader->out_of_room) warn_if_unfit_to_play(&layout);
    return layout;
}
