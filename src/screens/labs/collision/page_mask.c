/* The ship's pixels against an asteroid's, and the row of bits in which most of them meet. */
#include "game/steering.h"
#include "screens/labs/collision/page.h"

extern const Excerpt EXCERPT_MASK;

enum { SHIP, ASTEROID };
enum { SIDE = 2 * SHIP_HALF, BIT_WIDTH = 8 };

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

/* A body's pixels within the ship's square, a row to a number, with the leftmost as the highest bit. */
typedef struct {
    uint16_t rows[SIDE];
} Bits;

static Bits bits_of(const Props *props, const Layout *layout, int index) {
    Bits bits = {0};
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            if (is_solid(body_of(props, layout, index), pixel_of(body_of(props, layout, SHIP), x, y)))
                bits.rows[y] |= (uint16_t)(1U << (SIDE - 1 - x));
    return bits;
}

/* The row in which most pixels meet, or the middle one. */
static int marked_row(const uint16_t *ship, const uint16_t *rock) {
    int marked = SIDE / 2;
    for (int y = 0; y < SIDE; y++)
        if (__builtin_popcount(ship[y] & rock[y]) > __builtin_popcount(ship[marked] & rock[marked]))
            marked = y;
    return marked;
}

static bool masks_overlap(const uint16_t *ship, const uint16_t *rock, Notes *notes) {
    int marked = marked_row(ship, rock), height = SIDE;
    bool hit = false;
    /* Excerpt MASK */
    for (int y = 0; y < height; y++)
        if (ship[y] & rock[y]) hit = true;
    NOTE(notes, "Row %d: %04X & %04X = %04X", marked, ship[marked], rock[marked],
         ship[marked] & rock[marked]);
    /* End of excerpt */
    return hit;
}

static Finding judge(const Props *props, const Layout *layout, int rule) {
    (void)rule;
    Bits ship = bits_of(props, layout, SHIP);
    Bits rock = bits_of(props, layout, ASTEROID);
    Finding finding = {0};
    finding.is_hit = masks_overlap(ship.rows, rock.rows, finding.notes);
    finding.is_wrong =
        finding.is_hit != body_overlap(body_of(props, layout, SHIP), body_of(props, layout, ASTEROID));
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
    Bits ship_bits = bits_of(lens->props, layout, SHIP);
    Bits rock_bits = bits_of(lens->props, layout, ASTEROID);
    Vec2 row = pixel_of(ship, 0, marked_row(ship_bits.rows, rock_bits.rows));
    lens_shape(lens, shape_box(box_grown(box_at(row.x, row.y, SIDE, 1), 1.0 / lens->zoom)), COLOUR_YELLOW, 0);
    lens_arrow(lens, vec2(row.x - 5, row.y + 0.5), vec2(row.x - 1, row.y + 0.5), COLOUR_YELLOW);
}

static void draw_bits(const Lens *lens, const Layout *layout, Box box) {
    static const char *const names[] = {"ship", "rock", "&"};
    const Colour colours[] = {COLOUR_MOVER, COLOUR_OBSTACLE, COLOUR_HIT};
    const Ui *ui = lens->ui;
    Bits ship = bits_of(lens->props, layout, SHIP);
    Bits rock = bits_of(lens->props, layout, ASTEROID);
    int row = marked_row(ship.rows, rock.rows);
    const int lines[] = {ship.rows[row], rock.rows[row], ship.rows[row] & rock.rows[row]};
    ui_text(ui, (Style){FONT_HEADING, COLOUR_YELLOW, ALIGN_LEFT}, vec2(box.min.x, box.min.y + 24),
            "Row %d, as bits", row);
    for (int line = 0; line < COUNT_OF(lines); line++) {
        double y = box.min.y + 48 + 18 * line + (line == 2 ? 6 : 0);
        ui_text(ui, (Style){FONT_TEXT, colours[line], ALIGN_LEFT}, vec2(box.min.x, y), "%s", names[line]);
        for (int x = 0; x < SIDE; x++) {
            int bit = lines[line] >> (SIDE - 1 - x) & 1;
            double left = box.max.x - (SIDE - x) * BIT_WIDTH;
            canvas_fill(&ui->canvas, box_at(left, y - 3, BIT_WIDTH - 1, 13),
                        bit ? colour_faded(colours[line], 0.6) : COLOUR_INK);
            ui_text(ui, (Style){FONT_TEXT, bit ? COLOUR_WHITE : COLOUR_STEEL, ALIGN_LEFT}, vec2(left + 1, y),
                    "%d", bit);
        }
    }
}

static const Stop STOPS[] = {
    {.at = {-8, 3}}, {.at = {-12, -10}}, {.at = {-22, 0}}, {.at = {-11, 11}}, {.at = {-3, 10}}};

const Page PAGE_MASK = {
    .title = "Pixel masks",
    .caption = "Each solid pixel is a bit. Combine two rows with &, and any bit that is left is a hit.",
    .rules = {{"Pixel perfect", .code = &EXCERPT_MASK}},
    .column_width = 140,
    .zoom = 4,
    .layout.pieces = {{FORM_SPRITE, "ship", .prop = PROP_SHIP},
                      {FORM_SPRITE, "asteroid", {9, 0}, .prop = PROP_ASTEROID}},
    .stops = STOPS,
    .stop_count = COUNT_OF(STOPS),
    .judge = judge,
    .draw = draw,
    .draw_table = draw_bits,
};
