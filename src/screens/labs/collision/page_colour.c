/* The pixels under the ship, looking up their effects in a table. */
#include "screens/labs/collision/page.h"

extern const Excerpt EXCERPT_COLOUR;

typedef struct {
    uint8_t indices[NEBULA_WIDTH * NEBULA_HEIGHT];
    int count;
} Pixels;

static Pixels pixels_under(const ColourField *field, Shape hull) {
    Pixels under = {0};
    for (int y = 0; y < field->height; y++)
        for (int x = 0; x < field->width; x++)
            if (shape_overlap(hull, shape_box(box_at(field->origin.x + x, field->origin.y + y, 1, 1))))
                under.indices[under.count++] = field->pixels[y * field->width + x];
    return under;
}

static const char *effect_names(uint32_t effects) {
    static const char *const names[1 << EFFECT_COUNT] = {"Nothing",           "Hurt",      "Slowed",
                                                         "Hurt, slowed",      "Recharged", "Hurt, recharged",
                                                         "Slowed, recharged", "All three"};
    return names[effects];
}

static uint32_t effects_on(const ColourField *picture, Shape hull, Notes *notes) {
    const uint32_t *table = picture->effects;
    uint32_t effects = 0;
    /* Excerpt COLOUR */
    Pixels under = pixels_under(picture, hull);
    NOTE(notes, "%d pixels", under.count);
    for (int i = 0; i < under.count; i++)
        effects |= table[under.indices[i]];
    NOTE(notes, "%s", effect_names(effects));
    /* End of excerpt */
    return effects;
}

static Finding judge(const Props *props, const Layout *layout, int rule) {
    (void)rule;
    Shape hull = piece_shape(&layout->pieces[0]);
    Compound compound = compound_of(&hull, 1);
    Finding finding = {0};
    uint32_t effects = effects_on(&props->nebula.field, hull, finding.notes);
    finding.is_hit = effects != 0;
    finding.is_wrong =
        effects != colour_effects(&props->nebula.field, (Body){.compound = &compound}, vec2(0, 0));
    finding.verdict = effect_names(effects);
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
    Shape hull = piece_shape(&layout->pieces[0]);
    uint32_t effects = effects_on(&lens->props->nebula.field, hull, NULL);
    Pixels under = pixels_under(&lens->props->nebula.field, hull);
    bool is_under[COLOUR_COUNT] = {0};
    for (int i = 0; i < under.count; i++)
        is_under[under.indices[i]] = true;
    for (int row = 0; row < BAND_COUNT; row++) {
        const Band *band = &NEBULA_BANDS[row];
        Range range = band->indices;
        Vec2 at = vec2(box.min.x, box.min.y + 1 + 33 * row);
        bool applies = effects & band->effects;
        Style style = {FONT_TEXT, applies ? COLOUR_WHITE : COLOUR_STEEL, ALIGN_LEFT};
        ui_text(ui, style, at, "%d–%d", range.first, range.last);
        ui_text(ui, style, vec2(at.x + 56, at.y), "%s", band->meaning);
        style.align = ALIGN_RIGHT;
        if (band->effects) ui_text(ui, style, vec2(box.max.x, at.y), "%s", applies ? "yes" : "no");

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
    .caption =
        "Colours mean things. Each pixel under the ship looks up its palette index in a table of effects.",
    .rules = {{"Palette look-up", .code = &EXCERPT_COLOUR}},
    .column_width = 84,
    .zoom = 2,
    .layout.pieces = {{FORM_CIRCLE, "ship", .half = {4, 4}, .prop = PROP_SHIP}},
    .stops = STOPS,
    .stop_count = COUNT_OF(STOPS),
    .judge = judge,
    .draw = draw,
    .draw_table = draw_table,
};
