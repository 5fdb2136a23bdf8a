#include "content/tiled/orders.h"

#include "base/scalar.h"
#include "content/placing.h"

enum { MOUNTING_SLACK = 4 };

void orders_add(Orders *orders, Loader *loader, Order order) {
    order.at = box_nearest(box_around(vec2(0, 0), vec2(1e9, 1e9)), order.at);
    /* One past the limit, and the start, are enough for the limit to be reported where it is passed. */
    if (orders->count <= PLACEMENT_LIMIT + 1)
        *ARENA_APPEND(loader->arena, orders->items, orders->count) = order;
}

static void place_start(const Orders *orders, Loader *loader, Place map_place) {
    const Order *start = NULL;
    for (int i = 0; i < orders->count; i++) {
        const Order *order = &orders->items[i];
        if (order->symbol.type != SYMBOL_START) continue;
        if (start)
            diagnostics_warning(loader->diagnostics, order->place,
                                "this second start is left out; delete one of them");
        if (!start) start = order;
    }
    if (!start) {
        placing_set_start(loader, NULL, map_place);
        return;
    }
    Box map = {vec2(0, 0), level_size(loader->level)};
    Vec2 at = start->at;
    if (!box_contains(map, at)) {
        at = box_nearest(box_grown(map, -SHIP_HALF), at);
        diagnostics_warning(loader->diagnostics, start->place,
                            "the start is outside the map, so it is moved to its edge");
    }
    placing_set_start(loader, &at, start->place);
}

/* A mouse puts a turret near rock, and not in the very cell beside it. One in the middle of a cell is left
 * there, as a text map's character is. */
static Vec2 near_its_mount(const Grid *grid, const Kind *kind, Vec2 at) {
    double side = grid->tile_size.y;
    if (fmod(at.y, side) == side / 2) return at;
    int column = (int)floor(at.x / grid->tile_size.x);
    int own_row = (int)floor(at.y / side);
    double nearest = kind->look.size.y / 2 + MOUNTING_SLACK;
    int reach = (int)(nearest / side) + 1;
    Vec2 found = at;
    for (int row = own_row - reach; row <= own_row + reach; row++) {
        bool has_floor = grid_solid(grid, column, row + 1);
        if (grid_solid(grid, column, row) || (!has_floor && !grid_solid(grid, column, row - 1))) continue;
        double distance = fabs((row + has_floor) * side - at.y);
        if (distance > nearest) continue;
        nearest = distance;
        found.y = (row + 0.5) * side;
    }
    return found;
}

static void place_kind(Loader *loader, Order order) {
    const Kind *kind = &loader->level->kinds[order.symbol.kind];
    if (kind->role == ROLE_ENEMY && kind->enemy.mounted)
        order.at = near_its_mount(&loader->level->grid, kind, order.at);
    if (role_has_sprite(kind->role) && (order.at.x < 0 || order.at.y < -kind->look.size.y))
        diagnostics_warning(
            loader->diagnostics, order.place,
            "this %s is left out: it is %s the map; move it in, or give it the property placed = false",
            role_name(kind->role), order.at.x < 0 ? "left of" : "above");
    else
        placing_add(loader, order.symbol.kind, order.at, order.place);
}

void orders_place(const Orders *orders, Loader *loader, Place map_place) {
    place_start(orders, loader, map_place);
    for (int i = 0; i < orders->count && !loader->out_of_room; i++) {
        Order order = orders->items[i];
        if (order.symbol.type == SYMBOL_CHECKPOINT) placing_add_checkpoint(loader, order.at, order.place);
        if (order.symbol.type == SYMBOL_KIND) place_kind(loader, order);
    }
}
