/* The ship's pixels against an asteroid's, and the row of bits in which most of them meet. */
#include "game/steering.h"
#include "screens/labs/collision/page.h"

enum { SHIP, ASTEROID };
enum { BITS_SHOWN = 16, BIT_WIDTH = 7 };

static Body body_of(const Props *props, const Layout *layout, int index) {
    Vec2 at = layout->pieces[index].at;
    return index == SHIP ? (Body){.mask = ship_silhouette(props->level), .at = at}
                         : props_body(props, PROP_ASTEROID, at);
}

static bool is_solid(Body body, Vec2 pixel) {
    Vec2 inside = vec2_sub(pixel, mask_bounds(body.mask, body.at).min);
    return mask_solid(body.mask, (int)floor(inside.x), (int)floor(inside.y));
}

static Vec2 pixel_of(Body body, int x, int y) {
    return vec2_add(mask_bounds(body.mask, body.at).min, vec2(x, y));
}

typedef struct {
    int pixels;
    int best_row; /* of the ship's, or its middle one when no pixel is shared */
} Shared;

static Shared count_shared(Body ship, Body asteroid) {
    Shared shared = {.best_row = ship.mask->height / 2};
    int most = 0;
    for (int y = 0; y < ship.mask->height; y++) {
        int count = 0;
        for (int x = 0; x < ship.mask->width; x++)
            count += mask_solid(ship.mask, x, y) && is_solid(asteroid, pixel_of(ship, x, y));
        shared.pixels += count;
        if (count > most) shared.best_row = y;
        most = int_max(most, count);
    }
    return shared;
}

static Finding judge(const Props *props, const Layout *layout, int rule) {
    (void)rule;
    Body ship = body_of(props, layout, SHIP);
    Body asteroid = body_of(props, layout, ASTEROID);
    Shared shared = count_shared(ship, asteroid);
    Finding finding = {.is_hit = body_overlap(ship, asteroid)};
    finding_add(
        &finding, "Bounding boxes meet\t%s",
        yes_or_no(box_overlaps(mask_bounds(ship.mask, ship.at), mask_bounds(asteroid.mask, asteroid.at))));
    finding_add(&finding, "Pixels in both\t%d", shared.pixels);
    finding_add_break(&finding);
    finding_add(&finding, "The marked row, as bits");
    return finding;
}

static void draw(const Lens *lens, const Layout *layout, int rule, const Finding *finding) {
    (void)rule, (void)finding;
    Body ship = body_of(lens->props, layout, SHIP);
    Body asteroid = body_of(lens->props, layout, ASTEROID);
    lens_pieces(lens, layout);
    for (int i = ASTEROID; i >= SHIP; i--) {
        Body body = i == SHIP ? ship : asteroid;
        Colour colour = i == SHIP ? COLOUR_MOVER : COLOUR_OBSTACLE;
        lens_dashed_box(lens, mask_bounds(body.mask, body.at), colour);
        for (int y = 0; y < body.mask->height; y++) {
            for (int x = 0; x < body.mask->width; x++) {
                Vec2 pixel = pixel_of(body, x, y);
                if (mask_solid(body.mask, x, y))
                    lens_pixel(lens, pixel, colour_faded(colour, 0.35),
                               is_solid(ship, pixel) && is_solid(asteroid, pixel));
            }
        }
    }
    Vec2 row = pixel_of(ship, 0, count_shared(ship, asteroid).best_row);
    lens_shape(lens, shape_box(box_grown(box_at(row.x, row.y, BITS_SHOWN, 1), 1.0 / lens->zoom)),
               COLOUR_YELLOW, 0);
    lens_arrow(lens, vec2(row.x - 5, row.y + 0.5), vec2(row.x - 1, row.y + 0.5), COLOUR_YELLOW);
}

static void draw_bits(const Lens *lens, const Layout *layout, Box box) {
    static const char *const names[] = {"Ship", "Rock", "AND"};
    const Colour colours[] = {COLOUR_MOVER, COLOUR_OBSTACLE, COLOUR_HIT};
    const Ui *ui = lens->ui;
    Body ship = body_of(lens->props, layout, SHIP);
    Body asteroid = body_of(lens->props, layout, ASTEROID);
    int row = count_shared(ship, asteroid).best_row;
    for (int line = 0; line < 3; line++) {
        double y = box.min.y + 3 + 15 * line + (line == 2 ? 4 : 0);
        ui_text(ui, (Style){FONT_TEXT, colours[line], ALIGN_LEFT}, vec2(box.min.x, y), "%s", names[line]);
        for (int x = 0; x < BITS_SHOWN; x++) {
            Vec2 pixel = pixel_of(ship, x, row);
            bool bit = (line == 1 || is_solid(ship, pixel)) && (line == 0 || is_solid(asteroid, pixel));
            double left = box.max.x - (BITS_SHOWN - x) * BIT_WIDTH;
            canvas_fill(&ui->canvas, box_at(left, y - 2, BIT_WIDTH - 1, 11),
                        bit ? colour_faded(colours[line], 0.6) : COLOUR_INK);
            ui_text(ui, (Style){FONT_SMALL, bit ? COLOUR_WHITE : COLOUR_STEEL, ALIGN_CENTRE},
                    vec2(left + 3, y + 1), "%d", bit);
        }
    }
}

static const Stop STOPS[] = {
    {.at = {-8, 3}}, {.at = {-12, -13}}, {.at = {-22, 0}}, {.at = {-11, 13}}, {.at = {-3, 10}}};

const Page PAGE_MASK = {
    .title = "Pixel mask",
    .caption =
        "Each solid pixel is a bit. If the bounding boxes meet, the rows are shifted into line and ANDed, "
        "and any bit that is left is a hit.",
    .rules = {"Array checking"},
    .function = "body_overlap",
    .zoom = 4,
    .layout.pieces = {{FORM_SPRITE, "ship", .prop = PROP_SHIP},
                      {FORM_SPRITE, "asteroid", {9, 0}, .prop = PROP_ASTEROID}},
    .stops = STOPS,
    .stop_count = COUNT_OF(STOPS),
    .judge = judge,
    .draw = draw,
    .draw_table = draw_bits,
};
