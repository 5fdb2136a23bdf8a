/* The pixels under the ship, looking up their effects in a table. */
#include "screens/labs/collision/page.h"

static uint32_t effects_on(const Props *props, const Layout *layout) {
    Shape hull = piece_shape(&layout->pieces[0]);
    Compound compound = compound_of(&hull, 1);
    return colour_effects(&props->nebula.field, (Body){.compound = &compound}, vec2(0, 0));
}

/* Marks the indices of the pixels that the hull touches, and counts those pixels. */
static int find_indices(const ColourField *field, Shape hull, bool is_under[COLOUR_COUNT]) {
    int count = 0;
    for (int y = 0; y < field->height; y++) {
        for (int x = 0; x < field->width; x++) {
            if (!shape_overlap(hull, shape_box(box_at(field->origin.x + x, field->origin.y + y, 1, 1))))
                continue;
            is_under[field->pixels[y * field->width + x]] = true;
            count++;
        }
    }
    return count;
}

static Finding judge(const Props *props, const Layout *layout, int rule) {
    (void)rule;
    static const char *const verdicts[1 << EFFECT_COUNT] = {
        "Clear",    "Hurt", "Slowed", "Hurt, slowed", "Recharged", "Hurt, recharged", "Slowed, recharged",
        "All three"};
    uint32_t effects = effects_on(props, layout);
    bool is_under[COLOUR_COUNT] = {0};
    Finding finding = {.is_hit = effects != 0, .verdict = verdicts[effects]};
    finding_add(&finding, "Pixels under the hull\t%d",
                find_indices(&props->nebula.field, piece_shape(&layout->pieces[0]), is_under));
    return finding;
}

static void draw(const Lens *lens, const Layout *layout, int rule, const Finding *finding) {
    (void)rule, (void)finding;
    Canvas canvas = lens_canvas(lens, vec2(0, 0));
    art_draw(&lens->props->nebula_art, &canvas, (Sprite){0, 1, 0}, vec2(0, 0), PAINT_PLAIN);
    for (int band = 1; band < BAND_COUNT; band++)
        lens_label(lens, nebula_cloud(band), COLOUR_WHITE, "%s", NEBULA_BANDS[band].meaning);
    lens_dim_piece(lens, layout->pieces[0], COLOUR_YELLOW);
}

/* A row for each band: its colours, a tick under each that the hull touches, and whether it takes effect. */
static void draw_table(const Lens *lens, const Layout *layout, Box box) {
    const Ui *ui = lens->ui;
    uint32_t effects = effects_on(lens->props, layout);
    bool is_under[COLOUR_COUNT] = {0};
    find_indices(&lens->props->nebula.field, piece_shape(&layout->pieces[0]), is_under);
    for (int row = 0; row < BAND_COUNT; row++) {
        const Band *band = &NEBULA_BANDS[row];
        Range range = band->indices;
        Vec2 at = vec2(box.min.x, box.min.y + 1 + 27 * row);
        bool applies = effects & band->effects;
        Style style = {FONT_TEXT, applies ? COLOUR_WHITE : COLOUR_STEEL, ALIGN_LEFT};
        ui_text(ui, style, at, "%d–%d", range.first, range.last);
        ui_text(ui, style, vec2(at.x + 56, at.y), "%s", band->meaning);
        style.align = ALIGN_RIGHT;
        if (band->effects) ui_text(ui, style, vec2(box.max.x, at.y), "%s", yes_or_no(applies));

        double width = box.max.x - box.min.x;
        canvas_fill(&ui->canvas, box_at(at.x - 1, at.y + 10, width + 2, 9), COLOUR_INK);
        for (int x = 0; x < width; x++) {
            int index = range.first + (int)((range.last - range.first + 1) * x / width);
            canvas_fill(&ui->canvas, box_at(at.x + x, at.y + 11, 1, 7), nebula_colour(index));
            if (is_under[index]) canvas_fill(&ui->canvas, box_at(at.x + x, at.y + 15, 1, 5), COLOUR_WHITE);
        }
    }
}

static const Stop STOPS[] = {
    {.at = {-13, 0}}, {.at = {-34, -16}}, {.at = {10, -16}}, {.at = {36, 5}}, {.at = {0, 20}}};

const Page PAGE_COLOUR = {
    .title = "Colour check",
    .caption = "The picture's palette has ranges that mean things. Each pixel in the ship's hull circle "
               "looks up its index in the table, where it is marked in white.",
    .rules = {"The colour table"},
    .function = "colour_effects",
    .zoom = 3,
    .layout.pieces = {{FORM_CIRCLE, "ship", .half = {4, 4}, .prop = PROP_SHIP}},
    .stops = STOPS,
    .stop_count = COUNT_OF(STOPS),
    .judge = judge,
    .draw = draw,
    .draw_table = draw_table,
};
