/* Internal. Anything solid, seen as a set of convex pieces: a compound's parts, or a lattice's solid cells.
 * Parts are numbered as the columns of a single row, so that one loop serves both. */
#ifndef COLLISION_INTERNAL_PIECES_H
#define COLLISION_INTERNAL_PIECES_H

#include "collision/internal/lattice.h"
#include "collision/internal/rounded.h"

typedef struct {
    const Compound *compound;
    const Lattice *lattice; /* exactly one of these two is set */
    Vec2 origin;
} Pieces;

static inline CellRange pieces_all(const Pieces *pieces) {
    if (pieces->lattice) return pieces->lattice->extent;
    /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): one of the two is always set */
    return (CellRange){0, 0, pieces->compound->count - 1, 0};
}

/* At least those that touch `box`. */
static inline CellRange pieces_near(const Pieces *pieces, Box box) {
    if (!pieces->lattice) return pieces_all(pieces);
    return lattice_cells_near(pieces->lattice, box_moved(box, vec2_negate(pieces->origin)));
}

/* False for an empty cell. */
static inline bool pieces_get(const Pieces *pieces, int column, int row, Rounded *piece) {
    if (pieces->lattice) {
        if (!lattice_solid(pieces->lattice, column, row)) return false;
        *piece = (Rounded){.core = lattice_cell_box(pieces->lattice, column, row)};
    } else {
        *piece = rounded_from_shape(&pieces->compound->parts[column]);
    }
    piece->core = box_moved(piece->core, pieces->origin);
    return true;
}

/* Widens a cell's piece over the solid cells that follow it in its row, and returns how many those are. */
static inline int pieces_join_run(const Pieces *pieces, int column, int row, Rounded *piece) {
    int joined = 0;
    for (Rounded next; pieces->lattice && pieces_get(pieces, column + joined + 1, row, &next); joined++)
        piece->core.max = next.core.max;
    return joined;
}

/* Whether a piece has solid cells on all four sides, and so no surface. */
static inline bool pieces_is_buried(const Pieces *pieces, int column, int row) {
    const Lattice *cells = pieces->lattice;
    return cells && lattice_solid(cells, column - 1, row) && lattice_solid(cells, column + 1, row) &&
           lattice_solid(cells, column, row - 1) && lattice_solid(cells, column, row + 1);
}

#endif
