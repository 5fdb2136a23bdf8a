#include "game/crawl.h"

#include "game/terrain.h"

enum { LEDGE_TILES = 2, STRIDE = 2, MOST_STRIDES = 256 };

/* The height of the surface at `x` that is nearest to `feet`. `down` is -1 on a ceiling. */
static bool find_surface(const Grid *grid, double x, double feet, int down, double *y) {
    int column = (int)floor(x / grid->tile_size.x);
    int underfoot = (int)floor(feet / grid->tile_size.y + down * 0.5);
    for (int i = 0; i <= 2 * LEDGE_TILES; i++) {
        int row = underfoot + (i % 2 ? -down : down) * ((i + 1) / 2);
        if (!grid_solid(grid, column, row) || grid_solid(grid, column, row - down)) continue;
        *y = (row + (down < 0)) * grid->tile_size.y;
        return true;
    }
    return false;
}

/* One that is wide, or has just grown, can have its front beyond a thin wall and on good ground. A wall is
 * what is in the way both of its middle and above the highest ledge that it can climb. */
static bool is_walled_off(const Step *step, const Actor *actor, double feet, int down, double reach) {
    if (step_quirks(step)->lets_actors_into_rock) return false;
    double above_ledge = feet - down * (LEDGE_TILES + 0.5) * step->grid.tile_size.y;
    Hit middle = terrain_first_rock(&step->grid, actor->anchor, vec2(reach, 0));
    return middle.found && middle.time > 0 &&
           terrain_first_rock(&step->grid, vec2(actor->anchor.x, above_ledge), vec2(reach, 0)).found;
}

/* It stands on the higher of the ground under its front and its back, and so does not sink into a step. */
static void stride(const Step *step, Actor *actor, double length) {
    Vec2 half = vec2_scale(step_kind(step, actor->kind)->look.size, 0.5);
    int down = actor->hanging ? -1 : 1;
    double forward = actor->direction.x < 0 ? -1 : 1;
    double feet = actor->anchor.y + down * half.y;
    double front;
    double reach = forward * (half.x + length);
    if (!find_surface(&step->grid, actor->anchor.x + reach, feet, down, &front) ||
        is_walled_off(step, actor, feet, down, reach)) {
        actor->direction = vec2(-forward, 0);
        return;
    }
    double back = front;
    find_surface(&step->grid, actor->anchor.x - forward * half.x / 2, feet, down, &back);
    double ground = down * scalar_min(down * front, down * back);
    actor->anchor.x += forward * length;
    actor->anchor.y = scalar_approach(actor->anchor.y, ground - down * half.y, 2 * length);
}

void crawl(const Step *step, Actor *actor, double distance) {
    int strides = (int)scalar_min(ceil(distance / STRIDE), MOST_STRIDES);
    for (int i = 0; i < strides; i++)
        stride(step, actor, scalar_min(distance / strides, STRIDE));
}
