#include "content/tiled/solidity.h"

#include "base/scalar.h"
#include "content/tiled/classes.h"

static int nearest_cell(double pixels, double side, int first) {
    return (int)scalar_clamp(floor(pixels / side + 0.5) + first, -COORDINATE_REACH, COORDINATE_REACH);
}

Solidity solidity_of(const TiledMap *map, const TiledLayer *layer) {
    CellBox box = layer->tiles.box;
    box.left = nearest_cell(layer->offset.x, map->tile_size.x, box.left);
    box.top = nearest_cell(layer->offset.y, map->tile_size.y, box.top);
    Cell made_of = class_cell(layer->class_name, layer->properties);
    bool says_not_solid = made_of == CELL_EMPTY && !properties_flag(layer->properties, "solid", true);
    return (Solidity){made_of, says_not_solid || layer->parallax.x != 1 || layer->parallax.y != 1, box};
}

Cell solidity_cell(const Solidity *solidity, const UsedTile *used) {
    if (solidity->is_decoration) return CELL_EMPTY;
    return solidity->made_of == CELL_BREAKABLE || used->cell == CELL_EMPTY ? solidity->made_of : used->cell;
}

int solidity_grid_index(const Solidity *solidity, const Grid *grid, int index) {
    int column = solidity->box.left + index % solidity->box.columns;
    int row = solidity->box.top + index / solidity->box.columns;
    return column >= 0 && column < grid->columns && row >= 0 && row < grid->rows
               ? row * grid->columns + column
               : NONE;
}
