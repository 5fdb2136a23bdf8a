#include "game/crawl.h"

enum { STEP_TILES = 2, STRIDE = 2, MOST_STRIDES = 256 };

/* The height of the surface at `x` that is nearest to `feet`. `down` is -1 on a ceiling. */
static bool find_surface(const Grid *grid, double x, double feet, int down, double *y) {
    int column = (int)floor(x / grid->tile_size.x);
    int underfoot = (int)floor(feet / grid->tile_size.y + down * 0.5);
    for (int i = 0; i <= 2 * STEP_TILES; i++) {
        int row = underfoot + (i % 2 ? -down : down) * ((i + 1) / 2);
        if (!grid_solid(grid, column, row) || grid_solid(grid, column, row - down)) continue;
        *y = (row + (down < 0)) * grid->tile_size.y;
        return true;
    }
    return false;
}

/* It stands on the higher of the ground under its front and its back, and so does not sink into a step. */
static void stride(const Step *step, Actor *actor, double length) {
    Vec2 half = vec2_scale(step_kind(step, actor->kind)->look.size, 0.5);
    int down = actor->hanging ? -1 : 1;
    double forward = actor->direction.x < 0 ? -1 : 1;
    double feet = actor->anchor.y + down * half.y;
    double front;
    if (!find_surface(&step->grid, actor->anchor.x + forward * (half.x + length), feet, down, &front)) {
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
