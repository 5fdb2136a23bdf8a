#include "content/field.h"

#include "base/scalar.h"
#include "base/trig.h"
#include "content/media.h"

#include <stdlib.h>

enum {
    PATCH_CELLS = 16,
    PATCH_SIDE = PATCH_CELLS * TILE_SIDE,
    PATCH_PIXELS = PATCH_SIDE * PATCH_SIDE,
    EFFECTIVE_INDEX = 128, /* a painted pixel's index is its density, and it takes effect from here up */
    RIM_INDICES = 26,
    RIPPLE_PERIOD = 32,
};

typedef struct {
    const Grid *grid;
    const int *painted;
    int paint;
    Vec2 pull; /* that field's */
    double ripple[RIPPLE_PERIOD];
} Brush;

static void add_patch(Loader *loader, int picture, Vec2 origin, const Range ranges[EFFECT_COUNT]) {
    uint32_t *effects = ARENA_NEW(loader->arena, uint32_t, COLOUR_COUNT);
    for (int effect = 0; effect < EFFECT_COUNT; effect++)
        for (int index = ranges[effect].first; index <= ranges[effect].last; index++)
            effects[index] |= EFFECT_BIT(effect);
    Level *level = loader->level;
    const Image *image = &level->pictures[picture];
    ColourField field = {image->width, image->height, image->indices, effects, origin, vec2(1, 1)};
    level->widest_patch = scalar_max(level->widest_patch, image->width);
    *ARENA_APPEND(loader->arena, level->patches, level->patch_count) = (FieldPatch){field, picture};
}

void field_place_picture(Loader *loader, const FieldKind *kind, Vec2 at, Place place) {
    if (!loader_has_room(loader, COLOUR_COUNT * sizeof(uint32_t), place)) return;
    const Image *image = &loader->level->pictures[kind->picture];
    Vec2 origin = vec2(floor(at.x - image->width / 2.0), floor(at.y - image->height / 2.0));
    add_patch(loader, kind->picture, origin, kind->ranges);
}

static int paint_at(const Brush *brush, int column, int row) {
    const Grid *grid = brush->grid;
    if (column < 0 || column >= grid->columns) return 0;
    return brush->painted[int_clamp(row, 0, grid->rows - 1) * grid->columns + column];
}

/* A cell that lies between painted ones counts too: an actor's letter should not leave a hole in a cloud. */
static double cover(const Brush *brush, int column, int row) {
    int paint = brush->paint;
    if (paint_at(brush, column, row) == paint) return 1;
    return paint_at(brush, column - 1, row) == paint && paint_at(brush, column + 1, row) == paint &&
           paint_at(brush, column, row - 1) == paint && paint_at(brush, column, row + 1) == paint;
}

/* Blends the four nearest cells, looking a little to one side so that straight edges billow. */
static uint8_t density_at(const Brush *brush, int x, int y) {
    double column = (x + 0.5 + brush->ripple[y % RIPPLE_PERIOD]) / TILE_SIDE - 0.5;
    double row = (y + 0.5 + brush->ripple[x % RIPPLE_PERIOD]) / TILE_SIDE - 0.5;
    int left = (int)floor(column);
    int top = (int)floor(row);
    double upper = scalar_lerp(cover(brush, left, top), cover(brush, left + 1, top), column - left);
    double lower = scalar_lerp(cover(brush, left, top + 1), cover(brush, left + 1, top + 1), column - left);
    return (uint8_t)(255 * scalar_lerp(upper, lower, row - top));
}

/* The tips of arrows, along the stronger part of its pull. */
static bool on_arrow(const Brush *brush, int x, int y) {
    if (brush->pull.x == 0 && brush->pull.y == 0) return false;
    bool is_upright = fabs(brush->pull.y) >= fabs(brush->pull.x);
    int along = (is_upright ? y : x) % 16 - 8;
    int across = abs((is_upright ? x : y) % 16 - 8);
    return across <= 3 && along == ((is_upright ? brush->pull.y : brush->pull.x) > 0 ? -across : across);
}

/* Each effect has a pattern as well as a colour: zigzags hurt, ripples slow, crosses recharge. */
static bool on_pattern(const Brush *brush, Effect effect, int x, int y) {
    switch (effect) {
    case EFFECT_HURT: return (y + (x % 8 < 4 ? x % 8 : 8 - x % 8)) % 10 == 0;
    case EFFECT_SLOW:
        return (x + 8 + (int)floor(1.5 * brush->ripple[y * 2 % RIPPLE_PERIOD])) % 8 == 0 && y % 2;
    case EFFECT_NOTHING:
    case EFFECT_DOOR: return on_arrow(brush, x, y);
    case EFFECT_RECHARGE: break;
    }
    int across = (x + y / 12 % 2 * 6) % 12 - 6;
    int down = y % 12 - 6;
    return across * down == 0 && across * across + down * down <= 4;
}

static uint8_t opacity(const Brush *brush, Effect effect, int density, int x, int y) {
    if (density < EFFECTIVE_INDEX) return (x + y) % 2 && density > EFFECTIVE_INDEX / 2 ? 60 : 0;
    if (density < EFFECTIVE_INDEX + RIM_INDICES) return 220;
    if (on_pattern(brush, effect, x, y)) return 150;
    return density < 255 && (x + y) % 2 ? 110 : 62;
}

static void paint_patch(Loader *loader, const Brush *brush, int left, int top) {
    const FieldKind *kind = &loader->level->kinds[brush->paint - 1].field;
    uint8_t *indices = ARENA_NEW(loader->arena, uint8_t, PATCH_PIXELS);
    Colour *pixels = ARENA_NEW(loader->arena, Colour, PATCH_PIXELS);
    for (int i = 0; i < PATCH_PIXELS; i++) {
        int x = left + i % PATCH_SIDE;
        int y = top + i / PATCH_SIDE;
        indices[i] = density_at(brush, x, y);
        pixels[i] = kind->colour;
        pixels[i].alpha = opacity(brush, kind->effect, indices[i], x, y);
    }
    Range ranges[EFFECT_COUNT] = {{1, 0}, {1, 0}, {1, 0}};
    if ((int)kind->effect < EFFECT_COUNT) ranges[kind->effect] = (Range){EFFECTIVE_INDEX, COLOUR_COUNT - 1};
    int picture = media_add_picture(
        loader, (Image){PATCH_SIDE, PATCH_SIDE, (const uint8_t *)pixels, .indices = indices});
    add_patch(loader, picture, vec2(left, top), ranges);
}

/* One patch for each field that reaches into this square of the map. */
static void paint_square(Loader *loader, Brush *brush, int first_column, int first_row) {
    enum { REACH = PATCH_CELLS + 2 };
    int done[REACH * REACH];
    int done_count = 0;
    Level *level = loader->level;
    for (int i = 0; i < REACH * REACH; i++) {
        int column = first_column - 1 + i % REACH;
        int row = first_row - 1 + i / REACH;
        brush->paint = paint_at(brush, column, row);
        bool is_new = brush->paint != 0 && !kind_is_door(&level->kinds[brush->paint - 1]);
        for (int j = 0; is_new && j < done_count; j++)
            is_new = done[j] != brush->paint;
        if (!is_new) continue;
        done[done_count++] = brush->paint;
        if (!loader_has_room(loader, (size_t)PATCH_PIXELS * 5, level_place(level, column, row))) return;
        brush->pull = level->kinds[brush->paint - 1].field.pull;
        if (brush->pull.x != 0 || brush->pull.y != 0) level->painted = brush->painted;
        paint_patch(loader, brush, first_column * TILE_SIDE, first_row * TILE_SIDE);
    }
}

/* The least that painting will take, so that too much is refused before any is done. */
static bool has_room_to_paint(Loader *loader, const Grid *grid, const int *painted) {
    size_t painted_cells = 0;
    for (int cell = 0; cell < grid->columns * grid->rows; cell++)
        painted_cells += painted[cell] != 0;
    return loader_has_room(loader, painted_cells * TILE_SIDE * TILE_SIDE * 5,
                           level_place(loader->level, 0, 0));
}

void field_paint(Loader *loader, const Grid *grid, const int *painted) {
    if (loader->level->mode == MODE_PONG && loader_predates(loader, 2)) return;
    loader->level->painted_columns = grid->columns;
    loader->level->painted_rows = grid->rows;
    if (!has_room_to_paint(loader, grid, painted)) return;
    Brush brush = {.grid = grid, .painted = painted};
    for (int i = 0; i < RIPPLE_PERIOD; i++)
        brush.ripple[i] = 1.4 * trig_sin(360.0 * i / RIPPLE_PERIOD);
    for (int column = 0; column < brush.grid->columns; column += PATCH_CELLS)
        for (int row = 0; row < brush.grid->rows; row += PATCH_CELLS)
            paint_square(loader, &brush, column, row);
}
