/* Internal. The shortest push that parts two sets of pieces. */
#ifndef COLLISION_INTERNAL_WAY_OUT_H
#define COLLISION_INTERNAL_WAY_OUT_H

#include "collision/internal/pieces.h"
#include "collision/push.h"

/* They overlap. `bounds` is where the mover really is, which decides how small a gap a double can hold. */
Push way_out(Pieces mover, Pieces obstacle, Box bounds);

/* For a mask with these bounds, taken as a unit box among its colliding offsets: see pixels.h. */
Push way_out_of_offsets(const Lattice *offsets, Box unit, Box bounds);

#endif
