#include "content/field.h"

#include "base/hash.h"
#include "base/scalar.h"
#include "base/trig.h"
#include "content/media.h"

enum {
    PATCH_CELLS = 16,
    PATCH_SIDE = PATCH_CELLS * TILE_SIDE,
    PATCH_PIXELS = PATCH_SIDE * PATCH_SIDE,
    EFFECTIVE_INDEX = 128, /* a painted pixel's index is its density, and it takes effect from here up */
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

static double lattice(int x, int y) {
    return (double)(hash_mix((uint64_t)x * HASH_GOLDEN_STEP + (uint64_t)y) >> 56) / 255;
}

/* From 0 to 1, changing smoothly over a distance of about 1. */
static double noise(double x, double y) {
    int left = (int)floor(x);
    int top = (int)floor(y);
    double across = (x - left) * (x - left) * (3 - 2 * (x - left));
    double down = (y - top) * (y - top) * (3 - 2 * (y - top));
    return scalar_lerp(scalar_lerp(lattice(left, top), lattice(left + 1, top), across),
                       scalar_lerp(lattice(left, top + 1), lattice(left + 1, top + 1), across), down);
}

/* Each effect has a grain as well as a colour: veins hurt, long swells slow, motes recharge, and streaks
 * pull.
 */
static double grain(const Brush *brush, Effect effect, int x, int y) {
    bool is_upright = fabs(brush->pull.y) > fabs(brush->pull.x);
    switch (effect) {
    case EFFECT_HURT: {
        double cloud = noise(x / 15.0, y / 12.0) + 0.2 * noise(x / 3.0, y / 3.0);
        return fabs(cloud - 0.6) < 0.025 ? 1 : 0.4 * cloud;
    }
    case EFFECT_SLOW: return 0.55 * noise(x / 26.0, (y + 2 * brush->ripple[x % RIPPLE_PERIOD]) / 3.0);
    case EFFECT_RECHARGE: return lattice(x / 2, y / 2) > 0.975 ? 1 : 0.4 * noise(x / 14.0, y / 14.0);
    case EFFECT_NOTHING:
    case EFFECT_DOOR: break;
    }
    return 1.3 * (noise(x / (is_upright ? 2.0 : 30.0), y / (is_upright ? 30.0 : 2.0)) - 0.68);
}

/* One that acts on the ship glows towards its edge, so that the edge can be judged. Any other is only
 * streaks. */
static uint8_t opacity(const Brush *brush, Effect effect, int density, int x, int y) {
    enum { BAND = 20 };
    if (density == 0) return 0;
    double depth = (density - EFFECTIVE_INDEX) / (double)(COLOUR_COUNT - EFFECTIVE_INDEX);
    double alpha = (int)effect >= EFFECT_COUNT ? scalar_max(grain(brush, effect, x, y), 0) * density
                   : depth < 0                 ? 50 * (1 + depth)
                               : scalar_max(45 + 175 * grain(brush, effect, x, y), 170 * (1 - depth));
    return (uint8_t)(BAND * (int)((alpha + (x + y) % 2 * BAND / 2.0) / BAND));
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
