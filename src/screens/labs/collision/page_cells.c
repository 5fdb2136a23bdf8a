/* Four rules for the ship against tiles: all side by side, and two at a time. */
#include "content/room.h"
#include "game/steering.h"
#include "screens/labs/collision/page.h"
#include "view/scenery.h"

extern const Excerpt EXCERPT_ALL_NINE, EXCERPT_TOP_LEFT, EXCERPT_NEAREST, EXCERPT_EVERY_PIXEL;

enum { ALL_NINE, TOP_LEFT, NEAREST, PIXELS };
enum { REACH = 4 * TILE_SIDE };

#define MIDDLE vec2(CAVE_MIDDLE, CAVE_MIDDLE)

static Vec2 place_in_map(const Layout *layout) {
    return vec2_add(MIDDLE, layout->pieces[0].at);
}

static CellRange square(int column, int row, int side) {
    return (CellRange){column, row, column + side - 1, row + side - 1};
}

/* In these three, x and y are the top left corner of the 16×16 sprite, and tiles are 8×8. The cave keeps them
 * above 0, where dividing rounds down. */
static CellRange all_nine(int x, int y, Notes *notes) {
    CellRange tiles;
    /* Excerpt ALL_NINE */
    tiles = square(x / 8, y / 8, 3);
    NOTE(notes, "%d, %d → tile %d, %d", x, y, tiles.first_column, tiles.first_row);
    /* End of excerpt */
    return tiles;
}

static CellRange top_left_four(int x, int y, Notes *notes) {
    CellRange tiles;
    /* Excerpt TOP_LEFT */
    tiles = square(x / 8, y / 8, 2);
    NOTE(notes, "%d, %d → tile %d, %d", x, y, tiles.first_column, tiles.first_row);
    /* End of excerpt */
    return tiles;
}

static CellRange nearest_four(int x, int y, Notes *notes) {
    CellRange tiles;
    /* Excerpt NEAREST */
    tiles = square((x + 4) / 8, (y + 4) / 8, 2);
    NOTE(notes, "%d, %d → tile %d, %d", x, y, tiles.first_column, tiles.first_row);
    /* End of excerpt */
    return tiles;
}

static bool every_pixel(const Grid *grid, const Mask *ship, Vec2 at, Notes *notes) {
    /* Excerpt EVERY_PIXEL */
    bool hit = grid_pixels_overlap(grid, ship, at);
    NOTE(notes, "%s", true_or_false(hit));
    /* End of excerpt */
    return hit;
}

static CellRange cells_of(Vec2 at, int rule, Notes *notes) {
    return (rule == ALL_NINE   ? all_nine
            : rule == TOP_LEFT ? top_left_four
                               : nearest_four)((int)at.x - SHIP_HALF, (int)at.y - SHIP_HALF, notes);
}

static bool any_solid(const Grid *grid, CellRange cells) {
    for (int row = cells.first_row; row <= cells.last_row; row++)
        for (int column = cells.first_column; column <= cells.last_column; column++)
            if (grid_solid(grid, column, row)) return true;
    return false;
}

static bool pixels_meet(const Level *level, Vec2 at) {
    return every_pixel(&level->grid, ship_silhouette(level), at, NULL);
}

/* The shortest move, across and down, after which the ship's pixels are in rock or are out of it. */
static int pixels_until(const Level *level, Vec2 at, bool in_rock) {
    for (int distance = 0; distance < REACH; distance++)
        for (int y = -distance; y <= distance; y++)
            for (int x = -distance; x <= distance; x += abs(y) == distance ? 1 : 2 * distance)
                if (pixels_meet(level, vec2_add(at, vec2(x, y))) == in_rock) return distance;
    return REACH;
}

static Finding judge(const Props *props, const Layout *layout, int rule) {
    const Grid *grid = &props->level->grid;
    Vec2 at = place_in_map(layout);
    bool touches = pixels_meet(props->level, at);
    bool core_touches = grid_core_overlap(grid, ship_core(at));

    Finding finding = {0};
    finding.is_hit = rule == PIXELS ? every_pixel(grid, ship_silhouette(props->level), at, finding.notes)
                                    : any_solid(grid, cells_of(at, rule, finding.notes));
    /* The game's two rules differ by design, so a verdict is wrong only where it contradicts both. */
    finding.is_wrong = finding.is_hit != touches && finding.is_hit != core_touches;

    int depth = pixels_until(props->level, at, !touches);
    if (!touches)
        finding_remark(&finding, "%d px from the rock", depth - 1);
    else if (!finding.is_hit && !finding.is_wrong)
        finding_remark(&finding, "%d px in: 4 px are allowed", depth);
    else
        finding_remark(&finding, "%d px into the rock", depth);
    return finding;
}

static void draw_cells(const Lens *lens, CellRange cells, bool is_tested) {
    for (int row = cells.first_row; row <= cells.last_row; row++) {
        for (int column = cells.first_column; column <= cells.last_column; column++) {
            Box cell =
                box_at(column * TILE_SIDE - CAVE_MIDDLE, row * TILE_SIDE - CAVE_MIDDLE, TILE_SIDE, TILE_SIDE);
            bool is_solid = grid_solid(&lens->props->level->grid, column, row);
            if (!is_tested) {
                lens_dashed_box(lens, cell, colour_faded(COLOUR_SILVER, 0.6));
                continue;
            }
            lens_shape(lens, shape_box(cell), is_solid ? COLOUR_YELLOW : COLOUR_MOVER, is_solid ? 0.35 : 0.1);
            if (!is_solid) continue;
            cell = box_grown(cell, -2);
            lens_line(lens, cell.min, cell.max, COLOUR_WHITE);
            lens_line(lens, vec2(cell.min.x, cell.max.y), vec2(cell.max.x, cell.min.y), COLOUR_WHITE);
        }
    }
}

/* Each of the ship's pixels is put to the test as a mask of its own. */
static void draw_pixels(const Lens *lens, Vec2 at) {
    const uint64_t solid = 1;
    const Mask one_pixel = {1, 1, 1, &solid};
    const Mask *mask = ship_silhouette(lens->props->level);
    Vec2 corner = mask_bounds(mask, at).min;
    for (int y = 0; y < mask->height; y++) {
        for (int x = 0; x < mask->width; x++) {
            if (!mask_solid(mask, x, y)) continue;
            Vec2 middle = vec2_add(corner, vec2(x + 0.5, y + 0.5));
            bool meets = grid_pixels_overlap(&lens->props->level->grid, &one_pixel, middle);
            lens_pixel(lens, vec2_sub(vec2_add(corner, vec2(x, y)), MIDDLE), colour_faded(COLOUR_MOVER, 0.3),
                       meets);
        }
    }
}

static void draw(const Lens *lens, const Layout *layout, int rule, const Finding *finding) {
    (void)finding;
    const Level *level = lens->props->level;
    Vec2 at = place_in_map(layout);
    Moment moment = {.level = level, .art = &lens->props->art, .canvas = lens_canvas(lens, MIDDLE)};
    scenery_draw_tiles(&moment, box_moved(lens_field(lens), MIDDLE));
    if (rule != PIXELS) draw_cells(lens, cells_of(at, ALL_NINE, NULL), false);
    lens_pieces(lens, layout);
    if (rule == PIXELS)
        draw_pixels(lens, at);
    else
        draw_cells(lens, cells_of(at, rule, NULL), true);
    if (rule == NEAREST) lens_shape(lens, shape_box(ship_core(layout->pieces[0].at)), COLOUR_WHITE, 0);
}

static const Stop STOPS[] = {
    {.at = {-2, 1}}, {.at = {4, 3}}, {.at = {2, 10}}, {.at = {-2, 6}}, {.at = {-9, 2}}, {.at = {-6, 2}},
};

static const Stop NEAREST_STOPS[] = {
    {.at = {-6, 2}}, {.at = {-9, 2}}, {.at = {-2, 1}}, {.at = {-2, 6}}, {.at = {2, 10}}};

#define FAULTY_RULES                                                                                         \
    [ALL_NINE] = {"All 3×3", &EXCERPT_ALL_NINE, "All", true}, [TOP_LEFT] = {"Top left 2×2",                  \
                                                                            &EXCERPT_TOP_LEFT, "Top left",   \
                                                                            true}
#define GOOD_RULES                                                                                           \
    [NEAREST] = {"Nearest 2×2", &EXCERPT_NEAREST, "Nearest", false}, [PIXELS] = {"Every pixel",              \
                                                                                 &EXCERPT_EVERY_PIXEL,       \
                                                                                 "Pixels", false}
#define IN_THE_CAVE                                                                                          \
    .legend = "x and y are the ship's top left. Tiles are 8 px wide. It tests square(column, row, side).",   \
    .column_width = 84, .layout.pieces = {{FORM_SPRITE, "ship", .prop = PROP_SHIP}}, .judge = judge,         \
    .draw = draw

const Page PAGE_CELLS = {
    .title = "A ship against tiles",
    .caption =
        "All nine tiles hit too soon. The top left four are lopsided. The nearest four allow 4 px each way.",
    .rules = {FAULTY_RULES, GOOD_RULES},
    .zoom = 3,
    .stops = STOPS,
    .stop_count = COUNT_OF(STOPS),
    IN_THE_CAVE,
};

const Page PAGE_FAULTY_CELLS = {
    .title = "Tiles: two wrong ways",
    .caption = "The ship lies across 3×3 tiles. Testing all nine hits too soon. Testing the top left four is "
               "lopsided.",
    .rules = {FAULTY_RULES},
    .zoom = 4,
    .stops = STOPS,
    .stop_count = 3,
    IN_THE_CAVE,
};

const Page PAGE_NEAREST_CELLS = {
    .title = "Tiles: the nearest 2×2",
    .caption =
        "Test the four tiles under its middle. It may go 4 px into a wall, and is never hit from afar.",
    .rules = {GOOD_RULES},
    .zoom = 4,
    .stops = NEAREST_STOPS,
    .stop_count = COUNT_OF(NEAREST_STOPS),
    IN_THE_CAVE,
};
