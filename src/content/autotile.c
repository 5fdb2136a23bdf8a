#include "content/autotile.h"

#include "base/hash.h"
#include "base/scalar.h"

enum { NORTH = 1, SOUTH = 16, ALL_ROUND = 255 };
enum { DEPTH_RIM = 1, DEPTH_INNER = 2 };

enum {
    INNER_ROW = 16,
    EXTRAS_ROW = 32,
    BREAKABLE_COLUMN = 16,
    TRIMMINGS_COLUMN = 24,
    GROWING_ROW = 33,
    HANGING_ROW = 34,
    TRIMMING_VARIANTS = 8,
    TRIMMED_PERCENT = 35,
};

static int sheet_place(int column, int row) {
    return row * SHEET_COLUMNS + column;
}

static int depth_at(const Autotiler *autotiler, int column, int row) {
    const Grid *grid = autotiler->grid;
    if (autotiler->open_ended && column >= grid->columns) return 0;
    return autotiler
        ->depths[int_clamp(row, 0, grid->rows - 1) * grid->columns + int_clamp(column, 0, grid->columns - 1)];
}

/* A bit for each neighbour that is at least this deep, clockwise from north. */
static unsigned neighbours(const Autotiler *autotiler, int column, int row, int depth) {
    static const int steps[8][2] = {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}};
    unsigned bits = 0;
    for (int i = 0; i < 8; i++)
        if (depth_at(autotiler, column + steps[i][0], row + steps[i][1]) >= depth) bits |= 1U << i;
    return bits;
}

/* A bit for each corner, clockwise from north-east, that has both of its sides. */
static unsigned enclosed_corners(unsigned bits) {
    unsigned corners = 0;
    for (int corner = 0; corner < 4; corner++) {
        unsigned sides = 1U << (2 * corner) | 1U << ((2 * corner + 2) % 8);
        if ((bits & sides) == sides) corners |= 1U << corner;
    }
    return corners;
}

/* A diagonal neighbour changes the art only at an enclosed corner. That leaves 47 of the 256 sets. */
static unsigned without_idle_diagonals(unsigned bits) {
    unsigned corners = enclosed_corners(bits);
    for (int corner = 0; corner < 4; corner++)
        if (!(corners & 1U << corner)) bits &= ~(2U << (2 * corner));
    return bits;
}

Autotiler autotiler_create(Arena *arena, const Grid *grid, bool open_ended) {
    int cell_count = grid->columns * grid->rows;
    Autotiler autotiler = {grid, open_ended, ARENA_NEW(arena, uint8_t, cell_count), {0}};
    uint8_t case_count = 0;
    for (unsigned bits = 0; bits <= ALL_ROUND; bits++) {
        unsigned plain = without_idle_diagonals(bits);
        autotiler.cases[bits] = plain == bits ? case_count++ : autotiler.cases[plain];
    }
    for (int cell = 0; cell < cell_count; cell++)
        autotiler.depths[cell] = grid->cells[cell] == CELL_ROCK;
    for (int cell = 0; cell < cell_count; cell++)
        if (autotiler.depths[cell] &&
            neighbours(&autotiler, cell % grid->columns, cell / grid->columns, DEPTH_RIM) == ALL_ROUND)
            autotiler.depths[cell] = DEPTH_INNER;
    return autotiler;
}

/* An empty cell rounds off the corners that it lies in, or else may have something growing in it. */
static int pick_trimming(const Autotiler *autotiler, int column, int row) {
    unsigned bits = neighbours(autotiler, column, row, DEPTH_RIM);
    unsigned corners = enclosed_corners(bits);
    if (corners) return sheet_place(TRIMMINGS_COLUMN + (int)corners, EXTRAS_ROW);

    uint64_t luck = hash_mix((uint64_t)column << 32 | (uint64_t)row);
    if (!(bits & (NORTH | SOUTH)) || luck % 100 >= TRIMMED_PERCENT) return NONE;
    int variant = (int)(luck / 100 % TRIMMING_VARIANTS);
    return sheet_place(TRIMMINGS_COLUMN + variant, bits & SOUTH ? GROWING_ROW : HANGING_ROW);
}

int autotiler_pick(const Autotiler *autotiler, int column, int row) {
    const Grid *grid = autotiler->grid;
    if (grid->cells[row * grid->columns + column] == CELL_BREAKABLE)
        return sheet_place(BREAKABLE_COLUMN + column % 4, EXTRAS_ROW + row % 4);
    int depth = depth_at(autotiler, column, row);
    if (depth == 0) return pick_trimming(autotiler, column, row);

    unsigned bits = neighbours(autotiler, column, row, depth);
    if (bits == ALL_ROUND) return sheet_place(column % 16, EXTRAS_ROW + row % 8);
    /* Sixteen versions of each case let the texture run on unbroken over four tiles each way. */
    int version = row % 4 * 4 + column % 4;
    return sheet_place(autotiler->cases[bits], (depth == DEPTH_INNER ? INNER_ROW : 0) + version);
}
