#include "collision/internal/pixels.h"

#include "collision/internal/rounded.h"
#include "collision/internal/way_out.h"

enum { WORD_BITS = 64 };

/* The 64 pixels of row y that start at x, which is within the mask. */
static uint64_t row_bits(const Mask *mask, int x, int y) {
    const uint64_t *row = mask->words + (ptrdiff_t)y * mask->words_per_row;
    int word = x / WORD_BITS;
    int shift = x % WORD_BITS;
    uint64_t bits = row[word] >> shift;
    if (shift > 0 && word + 1 < mask->words_per_row) bits |= row[word + 1] << (WORD_BITS - shift);
    return bits;
}

bool pixels_collide(const Mask *a, int x, int y, const Mask *b) {
    int right = int_min(x + a->width, b->width);
    int bottom = int_min(y + a->height, b->height);
    for (int column = int_max(x, 0); column < right; column += WORD_BITS) {
        for (int row = int_max(y, 0); row < bottom; row++) {
            if (row_bits(a, column - x, row - y) & row_bits(b, column, row)) return true;
        }
    }
    return false;
}

bool pixels_overlap_offsets(const Lattice *offsets, Box unit) {
    CellRange near = lattice_cells_near(offsets, unit);
    for (int y = near.first_row; y <= near.last_row; y++) {
        for (int x = near.first_column; x <= near.last_column; x++) {
            bool shares_area = x < unit.max.x && unit.min.x < x + 1 && y < unit.max.y && unit.min.y < y + 1;
            if (shares_area && lattice_solid(offsets, x, y)) return true;
        }
    }
    return false;
}

typedef struct {
    const Mask *mover, *obstacle;
} MaskPair;

static bool pair_collides(const void *source, int x, int y) {
    const MaskPair *pair = source;
    return pixels_collide(pair->mover, x, y, pair->obstacle);
}

static Lattice pair_offsets(const MaskPair *pair) {
    CellRange extent = {1 - pair->mover->width, 1 - pair->mover->height, pair->obstacle->width - 1,
                        pair->obstacle->height - 1};
    return (Lattice){{1, 1}, extent, pair_collides, pair};
}

static Box pair_unit_box(Body mover, Body obstacle) {
    return pixels_unit_box(vec2_sub(body_bounds(mover).min, body_bounds(obstacle).min));
}

static bool pixel_solid(const void *source, int x, int y) {
    return mask_solid(source, x, y);
}

Lattice pixels_lattice(const Mask *mask) {
    return (Lattice){{1, 1}, {0, 0, mask->width - 1, mask->height - 1}, pixel_solid, mask};
}

static Shape measured_from_corner(Shape shape, Body masked) {
    return shape_moved(shape, vec2_negate(body_bounds(masked).min));
}

bool pixels_overlap_shape(Body masked, Shape shape) {
    Lattice pixels = pixels_lattice(masked.mask);
    return lattice_overlap(&pixels, measured_from_corner(shape, masked));
}

/* The least range that holds all the solid pixels of `range`. If it has none, a last comes before its first.
 * __builtin_ctzll and __builtin_clzll count the zeros below a word's lowest bit and above its highest. */
static CellRange trimmed_to_solid(const Mask *mask, CellRange range) {
    CellRange solid = {mask->width, mask->height, -1, -1};
    for (int x = range.first_column; x <= range.last_column; x += WORD_BITS) {
        uint64_t in_range = UINT64_MAX >> int_max(x + WORD_BITS - 1 - range.last_column, 0);
        for (int y = range.first_row; y <= range.last_row; y++) {
            uint64_t bits = row_bits(mask, x, y) & in_range;
            if (bits == 0) continue;
            solid.first_column = int_min(solid.first_column, x + __builtin_ctzll(bits));
            solid.last_column = int_max(solid.last_column, x + WORD_BITS - 1 - __builtin_clzll(bits));
            solid.first_row = int_min(solid.first_row, y);
            solid.last_row = int_max(solid.last_row, y);
        }
    }
    return solid;
}

/* Most pixels near a shot's path are empty, and whole rows of them are ruled out faster than one is walked.
 */
static Hit shape_sweep_pixels(Shape mover, Vec2 motion, Body masked) {
    Shape shape = measured_from_corner(mover, masked);
    Lattice pixels = pixels_lattice(masked.mask);
    Box bounds = rounded_bounds(rounded_from_shape(&shape));
    CellRange near = lattice_cells_near(&pixels, box_swept(bounds, motion));
    pixels.extent = trimmed_to_solid(masked.mask, near);
    if (pixels.extent.last_row < pixels.extent.first_row) return (Hit){0};
    return lattice_sweep(&pixels, shape, motion).hit;
}

/* As the mask sees it, the shape comes the other way. */
Hit pixels_sweep_shape(Body masked, Vec2 motion, Shape obstacle) {
    Hit hit = shape_sweep_pixels(obstacle, vec2_negate(motion), masked);
    hit.normal = vec2_negate(hit.normal);
    return hit;
}

bool pixels_overlap(Body a, Body b) {
    if (a.mask && b.mask) {
        MaskPair pair = {a.mask, b.mask};
        Lattice offsets = pair_offsets(&pair);
        return pixels_overlap_offsets(&offsets, pair_unit_box(a, b));
    }
    Body masked = a.mask ? a : b;
    Body shaped = a.mask ? b : a;
    for (int i = 0; i < shaped.compound->count; i++) {
        if (pixels_overlap_shape(masked, shape_moved(shaped.compound->parts[i], shaped.at))) return true;
    }
    return false;
}

Hit pixels_sweep(Body mover, Vec2 motion, Body obstacle) {
    if (mover.mask && obstacle.mask) {
        MaskPair pair = {mover.mask, obstacle.mask};
        Lattice offsets = pair_offsets(&pair);
        return lattice_sweep(&offsets, shape_box(pair_unit_box(mover, obstacle)), motion).hit;
    }
    Body shaped = mover.mask ? obstacle : mover;
    Hit first = {0};
    for (int i = 0; i < shaped.compound->count; i++) {
        Shape part = shape_moved(shaped.compound->parts[i], shaped.at);
        Hit hit =
            mover.mask ? pixels_sweep_shape(mover, motion, part) : shape_sweep_pixels(part, motion, obstacle);
        if (hit_precedes(hit, first)) first = hit;
    }
    return first;
}

Push pixels_push_out(Body mover, Body obstacle) {
    MaskPair pair = {mover.mask, obstacle.mask};
    Lattice offsets = pair_offsets(&pair);
    return way_out_of_offsets(&offsets, pair_unit_box(mover, obstacle), body_bounds(mover));
}
