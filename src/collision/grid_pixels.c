/* Pixel-perfect scenery: the tiles' masks, side by side, act as one great mask. */
#include "collision/grid.h"

#include "collision/internal/pixels.h"
#include "collision/internal/tiles.h"
#include "collision/internal/way_out.h"

#include <assert.h>

typedef struct {
    const Grid *grid;
    const Mask *mask;
    int tile_width, tile_height;
} Scene;

static Scene scene_of(const Grid *grid, const Mask *mask) {
    Scene scene = {grid, mask, (int)grid->tile_size.x, (int)grid->tile_size.y};
    assert(scene.tile_width == grid->tile_size.x && scene.tile_height == grid->tile_size.y);
    return scene;
}

/* The index of a cell whose pixels the mask meets with its corner at (x, y), or -1. */
static int cell_met(const Scene *scene, int x, int y) {
    const Grid *grid = scene->grid;
    int last_column = int_min((x + scene->mask->width - 1) / scene->tile_width, grid->columns - 1);
    int last_row = int_min((y + scene->mask->height - 1) / scene->tile_height, grid->rows - 1);
    for (int row = int_max(y / scene->tile_height, 0); row <= last_row; row++) {
        for (int column = int_max(x / scene->tile_width, 0); column <= last_column; column++) {
            int cell = row * grid->columns + column;
            if (!grid->cells[cell]) continue;
            const Mask *tile = &grid->masks[grid->mask_indices[cell]];
            if (pixels_collide(scene->mask, x - column * scene->tile_width, y - row * scene->tile_height,
                               tile)) {
                return cell;
            }
        }
    }
    return -1;
}

static bool scene_collides(const void *scene, int x, int y) {
    return cell_met(scene, x, y) >= 0;
}

static Lattice scene_offsets(const Scene *scene) {
    CellRange extent = {1 - scene->mask->width, 1 - scene->mask->height,
                        scene->grid->columns * scene->tile_width - 1,
                        scene->grid->rows * scene->tile_height - 1};
    return (Lattice){{1, 1}, extent, scene_collides, scene};
}

/* In a slot that fits the mask exactly, backing off one wall would enter the other. So it has some play. */
static Box loose_unit_box(Box bounds) {
    const double play = 1e-6;
    return box_grown(pixels_unit_box(bounds.min), -play);
}

bool grid_pixels_overlap(const Grid *grid, const Mask *mask, Vec2 at) {
    Box bounds = mask_bounds(mask, at);
    if (tiles_plainly_clear(grid, bounds, vec2(0, 0))) return false;

    Scene scene = scene_of(grid, mask);
    Lattice offsets = scene_offsets(&scene);
    return pixels_overlap_offsets(&offsets, loose_unit_box(bounds));
}

GridHit grid_pixels_sweep(const Grid *grid, const Mask *mask, Vec2 at, Vec2 motion) {
    Box bounds = mask_bounds(mask, at);
    if (tiles_plainly_clear(grid, bounds, motion)) return (GridHit){0};

    Scene scene = scene_of(grid, mask);
    Lattice offsets = scene_offsets(&scene);
    GridHit offset = lattice_sweep(&offsets, shape_box(loose_unit_box(bounds)), motion);
    if (!offset.hit.found) return offset;

    int cell = cell_met(&scene, offset.column, offset.row);
    return tiles_stop_short((GridHit){offset.hit, cell % grid->columns, cell / grid->columns}, motion);
}

Push grid_pixels_push_out(const Grid *grid, const Mask *mask, Vec2 at) {
    if (!grid_pixels_overlap(grid, mask, at)) return (Push){0};
    Box bounds = mask_bounds(mask, at);
    Scene scene = scene_of(grid, mask);
    Lattice offsets = scene_offsets(&scene);
    return way_out_of_offsets(&offsets, pixels_unit_box(bounds.min), bounds);
}
