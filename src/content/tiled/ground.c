#include "content/tiled/ground.h"

#include "base/scalar.h"
#include "content/tiled/classes.h"
#include "content/tiled/footing.h"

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

static void *make_fine_cells(Ground *ground, size_t size, Place place) {
    Loader *loader = ground->palette->loader;
    double count = (double)ground->fine.columns * ground->fine.rows;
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

static void edge(Ground *ground, Box box, Cell rock, Place place) {
    if (!ground->rock)
        ground->fine.cells = ground->rock = make_fine_cells(ground, sizeof *ground->rock, place);
    CellRange range = fine_range(&ground->fine, box);
    for (int row = range.first_row; ground->rock && row <= range.last_row; row++)
        for (int column = range.first_column; column <= range.last_column; column++)
            add_rock(&ground->rock[row * ground->fine.columns + column], rock);
}

/* All of the box, or as much of it as `shape` covers. */
static void paint(Ground *ground, Box box, int kind, const TiledObject *shape, Place place) {
    Loader *loader = ground->palette->loader;
    if (!ground->painted) ground->painted = make_fine_cells(ground, sizeof *ground->painted, place);
    CellRange range = fine_range(&ground->fine, box);
    ground->painting_work += (range.last_row - range.first_row + 1.0) *
                             (range.last_column - range.first_column + 1.0) *
                             (shape ? 1 + shape->points.count : 1);
    if (ground->painting_work > PAINTING_LIMIT && !loader->out_of_room) {
        diagnostics_error(loader->diagnostics, place,
                          "the fields overlap past the limit of what can be painted; paint them with tiles");
        loader->out_of_room = true;
    }
    Vec2 offset = shape ? ground->palette->map->layers[shape->layer].offset : vec2(0, 0);
    for (int row = range.first_row; !loader->out_of_room && row <= range.last_row; row++)
        for (int column = range.first_column; column <= range.last_column; column++)
            if (!shape ||
                object_contains(shape,
                                vec2_sub(vec2((column + 0.5) * TILE_SIDE, (row + 0.5) * TILE_SIDE), offset)))
                ground->painted[row * ground->fine.columns + column] = kind + 1;
}

static bool is_paint(const Level *level, Symbol symbol) {
    const Kind *kind = symbol.type == SYMBOL_KIND ? &level->kinds[symbol.kind] : NULL;
    return kind && kind->role == ROLE_FIELD && kind->field.picture == NONE;
}

static void warn_of_footing(Loader *loader, const TiledLayer *layer, const Footing *footing, bool has_solid) {
    Vec2 tile = loader->level->grid.tile_size;
    if (footing->is_decoration && footing->made_of != CELL_EMPTY)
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

static void lay_tiles(Ground *ground, uint8_t *cells, int layer_index) {
    Loader *loader = ground->palette->loader;
    const Grid *grid = &loader->level->grid;
    const TiledLayer *layer = &ground->palette->map->layers[layer_index];
    Footing footing = footing_of(ground->palette->map, layer);
    bool has_solid = false;
    for (int i = 0; i < footing.box.columns * footing.box.rows; i++) {
        const Swatch *swatch = palette_at(ground->palette, layer, i);
        int index = swatch ? footing_index(&footing, grid, i) : NONE;
        if (index == NONE) continue;
        Box box = cell_box(grid, index);
        Cell rock = footing_cell(&footing, swatch);
        if (is_paint(loader->level, swatch->symbol)) {
            paint(ground, box, swatch->symbol.kind, NULL, layer->place);
        } else if (swatch->symbol.type != SYMBOL_EMPTY) {
            orders_add(&ground->orders, loader,
                       (Order){swatch->symbol, vec2_lerp(box.min, box.max, 0.5), layer->place});
        } else if (rock != CELL_EMPTY) {
            has_solid = true;
            add_rock(&cells[index], rock);
            if (swatch->is_edged && layer->is_visible) edge(ground, box, rock, layer->place);
        }
    }
    if (has_solid && ground->first_solid_layer == NONE) ground->first_solid_layer = layer_index;
    if (ground->rock && ground->first_edged_layer == NONE) ground->first_edged_layer = layer_index;
    warn_of_footing(loader, layer, &footing, has_solid);
}

static void lay_object(Ground *ground, const TiledObject *object, Symbol symbol) {
    Loader *loader = ground->palette->loader;
    const TiledLayer *layer = &ground->palette->map->layers[object->layer];
    bool is_placed = properties_flag(object->properties, PLACED_PROPERTY,
                                     properties_flag(layer->properties, PLACED_PROPERTY, true));
    if (!is_placed || symbol.type == SYMBOL_EMPTY) return;
    Vec2 centre = tiled_map_centre(ground->palette->map, object);
    if (!is_paint(loader->level, symbol))
        orders_add(&ground->orders, loader, (Order){symbol, centre, object->place});
    else if (object_is_line(object) || object->size.x > 0)
        paint(ground, box_moved(object_bounds(object), layer->offset), symbol.kind, object, object->place);
    else
        paint(ground, box_around(centre, vec2(TILE_SIDE / 2.0, TILE_SIDE / 2.0)), symbol.kind, NULL,
              object->place);
}

static void warn_of_playing(const Ground *ground) {
    Loader *loader = ground->palette->loader;
    const TiledMap *map = ground->palette->map;
    const Level *level = loader->level;
    if (ground->first_solid_layer == NONE && level->mode == MODE_SHOOTER)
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

Ground ground_lay(Palette *palette, const Casting *casting) {
    Loader *loader = palette->loader;
    const TiledMap *map = palette->map;
    Ground ground = {palette, .first_solid_layer = NONE, .first_edged_layer = NONE};
    uint8_t *cells = make_grid(loader, map);
    if (!cells) return ground;
    Vec2 size = level_size(loader->level);
    ground.fine =
        (Grid){(int)scalar_min(ceil(size.x / TILE_SIDE), CELL_LIMIT),
               (int)scalar_min(ceil(size.y / TILE_SIDE), CELL_LIMIT), .tile_size = {TILE_SIDE, TILE_SIDE}};
    for (int i = 0; i < map->layer_count; i++)
        if (map->layers[i].type == LAYER_TILES) lay_tiles(&ground, cells, i);
    for (int i = 0; i < map->object_count && !loader->out_of_room; i++)
        lay_object(&ground, &map->objects[i], casting->parts[i].symbol);
    if (!loader->out_of_room) warn_of_playing(&ground);
    return ground;
}
