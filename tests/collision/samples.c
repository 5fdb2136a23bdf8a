#include "collision/samples.h"

static double sample_number(Random *random, Grain grain, int range) {
    return grain == WHOLE ? random_below(random, 2 * range + 1) - range
                          : random_between(random, -range, range);
}

Vec2 sample_vec2(Random *random, Grain grain, int range) {
    double x = sample_number(random, grain, range);
    double y = sample_number(random, grain, range);
    return vec2(x, y);
}

Vec2 sample_motion(Random *random, Grain grain, int range) {
    Vec2 motion = sample_vec2(random, grain, range);
    switch (random_below(random, 8)) {
    case 0: return vec2(motion.x, 0);
    case 1: return vec2(0, motion.y);
    case 2: return vec2(motion.x, motion.y < 0 ? -motion.x : motion.x);
    default: return motion;
    }
}

Shape sample_shape(Random *random, Grain grain, int range) {
    Vec2 at = sample_vec2(random, grain, range);
    Vec2 size = sample_vec2(random, grain, 5);
    switch ((ShapeKind)random_below(random, SHAPE_ELLIPSE + 1)) {
    case SHAPE_BOX: return shape_box(box_from_corners(at, vec2_add(at, size)));
    case SHAPE_CIRCLE: return shape_circle(at, fabs(size.x));
    case SHAPE_ELLIPSE: return shape_ellipse(at, vec2(fabs(size.x), fabs(size.y)));
    case SHAPE_POINT: break;
    }
    return shape_point(at);
}

static char *sample_rows(Arena *arena, Random *random, int width, int height, int solid_percent) {
    char *rows = ARENA_NEW(arena, char, (width + 1) * height + 1);
    char *next = rows;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++)
            *next++ = random_below(random, 100) < solid_percent ? '#' : '.';
        *next++ = '\n';
    }
    return rows;
}

Mask sample_mask(Arena *arena, Random *random, int width, int height, int solid_percent) {
    return mask_drawn(arena, sample_rows(arena, random, width, height, solid_percent));
}

Grid sample_grid(Arena *arena, Random *random, int columns, int rows, int solid_percent) {
    return grid_drawn(arena, sample_rows(arena, random, columns, rows, solid_percent));
}

Body sample_body(Arena *arena, Random *random, Grain grain) {
    int count = random_below(random, 4);
    if (count == 0) {
        Mask *mask = ARENA_NEW(arena, Mask, 1);
        *mask = sample_mask(arena, random, 6, 5, 40);
        return (Body){.mask = mask};
    }
    Shape *parts = ARENA_NEW(arena, Shape, count);
    for (int i = 0; i < count; i++)
        parts[i] = sample_shape(random, grain, 3);
    Compound *compound = ARENA_NEW(arena, Compound, 1);
    *compound = compound_of(parts, count);
    return (Body){.compound = compound};
}

Grid grid_drawn(Arena *arena, const char *rows) {
    uint8_t *cells = ARENA_NEW(arena, uint8_t, strlen(rows));
    Grid grid = {.columns = (int)strcspn(rows, "\n"), .tile_size = {8, 8}, .cells = cells};
    for (const char *c = rows; *c; c++) {
        if (*c == '\n') {
            grid.rows++;
        } else {
            *cells++ = *c == '#';
        }
    }
    return grid;
}

Mask mask_drawn(Arena *arena, const char *rows) {
    Grid grid = grid_drawn(arena, rows);
    uint8_t *rgba = ARENA_NEW(arena, uint8_t, 4 * grid.columns * grid.rows);
    for (int i = 0; i < grid.columns * grid.rows; i++)
        rgba[4 * i + 3] = grid.cells[i] ? 255 : 0;
    return mask_from_rgba(arena, rgba, 4 * grid.columns, grid.columns, grid.rows);
}

Body body_written(Arena *arena, const char *shapes, Vec2 at) {
    Compound *compound = ARENA_NEW(arena, Compound, 1);
    ShapeError error;
    assert_true(compound_parse(shapes, strlen(shapes), arena, compound, &error));
    return (Body){.compound = compound, .at = at};
}

Body body_of_shape(Arena *arena, Shape shape) {
    Shape *part = ARENA_NEW(arena, Shape, 1);
    Compound *compound = ARENA_NEW(arena, Compound, 1);
    *part = shape;
    *compound = compound_of(part, 1);
    return (Body){.compound = compound};
}
