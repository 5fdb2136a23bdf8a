#include "content/tiled/pending_placements.h"

#include "content/placing.h"

enum { MOUNTING_SLACK = 4 };

void pending_placements_add(PendingPlacements *pending, Loader *loader, PendingPlacement item) {
    item.at = box_nearest(box_around(vec2(0, 0), vec2(1e9, 1e9)), item.at);
    /* One past the limit, and the start, are enough for the limit to be reported where it is passed. */
    if (pending->count <= PLACEMENT_LIMIT + 1)
        *ARENA_APPEND(loader->arena, pending->items, pending->count) = item;
}

static void place_start(const PendingPlacements *pending, Loader *loader, Place map_place) {
    const PendingPlacement *start = NULL;
    for (int i = 0; i < pending->count; i++) {
        const PendingPlacement *item = &pending->items[i];
        if (item->symbol.type != SYMBOL_START) continue;
        if (start)
            diagnostics_warning(loader->diagnostics, item->place,
                                "this second start is left out; delete one of them");
        if (!start) start = item;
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

/* A mouse puts a turret near rock, and not in the very cell beside it. */
static Vec2 near_its_mount(const Grid *grid, const Kind *kind, Vec2 at) {
    double side = grid->tile_size.y;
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

static void place_kind(Loader *loader, PendingPlacement item) {
    const Kind *kind = &loader->level->kinds[item.symbol.kind];
    if (kind->role == ROLE_ENEMY && kind->enemy.mounted && !item.stays_put)
        item.at = near_its_mount(&loader->level->grid, kind, item.at);
    if (role_has_sprite(kind->role) && (item.at.x < 0 || item.at.y < -kind->look.size.y))
        diagnostics_warning(
            loader->diagnostics, item.place,
            "this %s is left out: it is %s the map; move it in, or give it the property placed = false",
            role_name(kind->role), item.at.x < 0 ? "left of" : "above");
    else
        placing_add(loader, item.symbol.kind, item.at, item.place);
}

void pending_placements_place(const PendingPlacements *pending, Loader *loader, Place map_place) {
    place_start(pending, loader, map_place);
    for (int i = 0; i < pending->count && !loader->out_of_room; i++) {
        PendingPlacement item = pending->items[i];
        if (item.symbol.type == SYMBOL_CHECKPOINT) placing_add_checkpoint(loader, item.at, item.place);
        if (item.symbol.type == SYMBOL_KIND) place_kind(loader, item);
    }
}
