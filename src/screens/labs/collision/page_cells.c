/* Four rules for the ship against tiles, side by side. */
#include "content/room.h"
#include "game/steering.h"
#include "screens/labs/collision/faulty_tests.h"
#include "screens/labs/collision/page.h"
#include "view/scenery.h"

enum { ALL_NINE, TOP_LEFT, NEAREST, PIXELS };
enum { REACH = 4 * TILE_SIDE };

#define MIDDLE vec2(CAVE_MIDDLE, CAVE_MIDDLE)

static Vec2 place_in_map(const Layout *layout) {
    return vec2_add(MIDDLE, layout->pieces[0].at);
}

static CellRange cells_of(const Grid *grid, Vec2 at, int rule) {
    if (rule == NEAREST) return grid_core_cells(grid, ship_core(at));
    return faulty_cells(grid, box_around(at, vec2(SHIP_HALF, SHIP_HALF)), rule == TOP_LEFT ? 2 : 3);
}

static bool pixels_meet(const Level *level, Vec2 at) {
    return grid_pixels_overlap(&level->grid, ship_silhouette(level), at);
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

    Finding finding = {.is_hit = rule == PIXELS ? touches : core_touches};
    if (rule < NEAREST) finding.is_hit = faulty_cells_overlap(grid, cells_of(grid, at, rule));
    /* The game's two rules differ by design, so another is wrong only where it contradicts both. */
    finding.is_wrong = finding.is_hit != touches && finding.is_hit != core_touches;

    if (rule == PIXELS)
        finding_add(&finding, "Tests\t%d rows", ship_silhouette(props->level)->height);
    else
        finding_add(&finding, "Tests\t%d cells", rule == ALL_NINE ? 9 : 4);
    if (touches)
        finding_add(&finding, "In rock by\t%d px", pixels_until(props->level, at, false));
    else
        finding_add(&finding, "Clear by\t%d px", pixels_until(props->level, at, true) - 1);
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
            lens_shape(lens, shape_box(cell), is_solid ? COLOUR_HIT : COLOUR_GREEN, is_solid ? 0.35 : 0.15);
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
            lens_pixel(lens, vec2_sub(vec2_add(corner, vec2(x, y)), MIDDLE), colour_faded(COLOUR_GREEN, 0.4),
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
    if (rule != PIXELS) draw_cells(lens, cells_of(&level->grid, at, ALL_NINE), false);
    lens_pieces(lens, layout);
    if (rule == PIXELS)
        draw_pixels(lens, at);
    else
        draw_cells(lens, cells_of(&level->grid, at, rule), true);
    if (rule == NEAREST) lens_shape(lens, shape_box(ship_core(layout->pieces[0].at)), COLOUR_YELLOW, 0);
}

static const Stop STOPS[] = {
    {.at = {-2, 1}}, {.at = {4, 3}}, {.at = {2, 10}}, {.at = {-2, 6}}, {.at = {-9, 2}}, {.at = {-6, 2}},
};

const Page PAGE_CELLS = {
    .title = "Nearest 2×2 cells",
    .caption =
        "The ship lies across 3×3 tiles. All nine hit too soon, and the top left four are lopsided. The "
        "four under its middle forgive 4 px on every side.",
    .rules = {"All 3×3", "Top left 2×2", "Nearest 2×2", "Every pixel"},
    .zoom = 3,
    .layout.pieces = {{FORM_SPRITE, "ship", .prop = PROP_SHIP}},
    .stops = STOPS,
    .stop_count = COUNT_OF(STOPS),
    .judge = judge,
    .draw = draw,
};
