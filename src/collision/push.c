#include "collision/push.h"

#include "collision/internal/pixels.h"
#include "collision/internal/tiles.h"
#include "collision/internal/way_out.h"

/* A body's pieces, as if it stood at `at`. A mask's are a lattice, which is kept in `pixels`. */
static Pieces pieces_of(Body body, Vec2 at, Lattice *pixels) {
    if (!body.mask) return (Pieces){.compound = body.compound, .origin = at};
    *pixels = pixels_lattice(body.mask);
    return (Pieces){.lattice = pixels, .origin = mask_bounds(body.mask, at).min};
}

Push shape_push_out(Shape mover, Shape obstacle) {
    if (!shape_overlap(mover, obstacle)) return (Push){0};
    Compound a = compound_of(&mover, 1);
    Compound b = compound_of(&obstacle, 1);
    return way_out((Pieces){.compound = &a}, (Pieces){.compound = &b}, a.bounds);
}

Push body_push_out(Body mover, Body obstacle) {
    if (!body_overlap(mover, obstacle)) return (Push){0};
    if (mover.mask && obstacle.mask) return pixels_push_out(mover, obstacle);

    /* The search visits all of the mover's pieces but only the obstacle's nearest, so a mask stays still. */
    Body shaped = mover.mask ? obstacle : mover;
    Body still = mover.mask ? mover : obstacle;
    Lattice pixels;
    Push push = way_out((Pieces){.compound = shaped.compound},
                        pieces_of(still, vec2_sub(still.at, shaped.at), &pixels),
                        box_union(body_bounds(mover), body_bounds(obstacle)));
    if (mover.mask) push.direction = vec2_negate(push.direction);
    return push;
}

Push grid_push_out(const Grid *grid, Body mover) {
    if (!grid_overlap(grid, mover)) return (Push){0};
    Lattice tiles = tiles_lattice(grid);
    Lattice pixels;
    return way_out(pieces_of(mover, mover.at, &pixels), (Pieces){.lattice = &tiles}, body_bounds(mover));
}
