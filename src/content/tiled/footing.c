#include "content/tiled/footing.h"

#include "base/scalar.h"
#include "content/tiled/classes.h"

static int nearest_cell(double pixels, double side, int first) {
    return (int)scalar_clamp(floor(pixels / side + 0.5) + first, -COORDINATE_REACH, COORDINATE_REACH);
}

Footing footing_of(const TiledMap *map, const TiledLayer *layer) {
    CellBox box = layer->tiles.box;
    box.left = nearest_cell(layer->offset.x, map->tile_size.x, box.left);
    box.top = nearest_cell(layer->offset.y, map->tile_size.y, box.top);
    Cell made_of = class_cell(layer->class_name, layer->properties);
    bool says_not_solid = made_of == CELL_EMPTY && !properties_flag(layer->properties, "solid", true);
    return (Footing){made_of, says_not_solid || layer->parallax.x != 1 || layer->parallax.y != 1, box};
}

Cell footing_cell(const Footing *footing, const Swatch *swatch) {
    if (footing->is_decoration) return CELL_EMPTY;
    return footing->made_of == CELL_BREAKABLE || swatch->cell == CELL_EMPTY ? footing->made_of : swatch->cell;
}

int footing_index(const Footing *footing, const Grid *grid, int index) {
    int column = footing->box.left + index % footing->box.columns;
    int row = footing->box.top + index / footing->box.columns;
    return column >= 0 && column < grid->columns && row >= 0 && row < grid->rows
               ? row * grid->columns + column
               : NONE;
}
