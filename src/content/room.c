#include "content/room.h"

#include <limits.h>

Box ship_core(Vec2 centre) {
    return box_around(centre, vec2(SHIP_CORE_HALF, SHIP_CORE_HALF));
}

bool room_find(const Grid *grid, Vec2 half_size, Box within, int reach, Vec2 *at) {
    Vec2 wanted = *at;
    int nearest = INT_MAX;
    for (int ring = 0; ring <= reach && ring * ring < nearest; ring++) {
        for (int down = -ring; down <= ring; down++) {
            int stride = down == -ring || down == ring ? 1 : 2 * ring;
            for (int across = -ring; across <= ring; across += stride) {
                Vec2 place = vec2(wanted.x + across * grid->tile_size.x, wanted.y + down * grid->tile_size.y);
                int distance = across * across + down * down;
                if (distance >= nearest || !box_contains(within, place)) continue;
                if (grid_core_overlap(grid, box_around(place, half_size))) continue;
                nearest = distance;
                *at = place;
            }
        }
    }
    return nearest != INT_MAX;
}
