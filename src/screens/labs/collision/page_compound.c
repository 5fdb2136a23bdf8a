/* The game's own boss and paddle: circles and boxes joined, each behind one bounding box. */
#include "screens/labs/collision/page.h"

extern const Excerpt EXCERPT_COMPOUND;

enum { BALL, FIRST_TARGET };

static Body target_of(const Props *props, const LabPiece *piece) {
    return props_body(props, piece->prop, piece->at);
}

static Shape part_of(Body body, int index) {
    return shape_moved(body.compound->parts[index], body.at);
}

static bool ball_meets_body(Shape ball, Body body, Notes *notes) {
    Box ball_box = shape_bounds(ball), bounds = body_bounds(body);
    int part_count = body.compound->count, hits = 0;
    /* Excerpt COMPOUND */
    bool close = box_overlaps(ball_box, bounds);
    NOTE(notes, "%s", true_or_false(close));
    for (int i = 0; close && i < part_count; i++)
        hits += shape_overlap(ball, part_of(body, i));
    NOTE(notes, "%d of %d", hits, close ? part_count : 0);
    /* End of excerpt */
    return hits > 0;
}

static Finding judge(const Props *props, const Layout *layout, int rule) {
    (void)rule;
    Shape ball = piece_shape(&layout->pieces[BALL]);
    Compound compound = compound_of(&ball, 1);
    Finding finding = {0};
    for (int i = FIRST_TARGET; i < PIECE_LIMIT; i++) {
        Body target = target_of(props, &layout->pieces[i]);
        bool is_hit = ball_meets_body(ball, target, &finding.notes[i - FIRST_TARGET]);
        finding.is_hit |= is_hit;
        finding.is_wrong |= is_hit != body_overlap((Body){.compound = &compound}, target);
    }
    return finding;
}

static void draw_target(const Lens *lens, const LabPiece *piece, Shape ball) {
    Body body = target_of(lens->props, piece);
    Box bounds = body_bounds(body);
    bool is_near = box_overlaps(shape_bounds(ball), bounds);
    lens_piece(lens, *piece, COLOUR_OBSTACLE);
    lens_fill(lens, bounds, colour_faded(COLOUR_INK, 0.45));
    lens_dashed_box(lens, bounds, is_near ? COLOUR_WHITE : COLOUR_STEEL);
    for (int part = 0; part < body.compound->count; part++)
        lens_shape(lens, part_of(body, part), colour_faded(COLOUR_OBSTACLE, is_near ? 1 : 0.6), 0);
    for (int part = 0; part < body.compound->count; part++)
        if (shape_overlap(ball, part_of(body, part))) lens_shape(lens, part_of(body, part), COLOUR_HIT, 0.55);
    lens_label(lens, vec2(piece->at.x < 0 ? bounds.min.x - 20 : bounds.max.x + 26, piece->at.y + 12),
               is_near ? COLOUR_WHITE : COLOUR_STEEL, "%s", is_near ? "parts tested" : "skipped");
}

static void draw(const Lens *lens, const Layout *layout, int rule, const Finding *finding) {
    (void)rule;
    for (int i = FIRST_TARGET; i < PIECE_LIMIT; i++)
        draw_target(lens, &layout->pieces[i], piece_shape(&layout->pieces[BALL]));
    lens_piece(lens, layout->pieces[BALL], COLOUR_MOVER);
    if (finding->is_hit) lens_spark(lens, layout->pieces[BALL].at);
}

static const Stop STOPS[] = {
    {.at = {-37, -22}}, {.at = {-16, -10}}, {.at = {3, -2}},
    {.at = {8, -22}},   {.at = {54, -26}},  {.at = {-35, 2}},
};

const Page PAGE_COMPOUND = {
    .title = "Compound shapes",
    .caption =
        "A paddle is two circles and a box. Test one bounding box first, and the parts only if it is hit.",
    .rules = {{"Bounds, then parts", .code = &EXCERPT_COMPOUND}},
    .legend = "The last line counts the parts hit, of those tested.",
    .columns = {"Paddle", "Boss"},
    .column_width = 36,
    .zoom = 2,
    .layout.pieces = {{FORM_CIRCLE, "ball", .half = {4, 4}, .prop = PROP_BALL},
                      {FORM_SPRITE, "paddle", {-46, -2}, .prop = PROP_PADDLE},
                      {FORM_SPRITE, "boss", {34, -2}, .prop = PROP_BOSS}},
    .stops = STOPS,
    .stop_count = COUNT_OF(STOPS),
    .judge = judge,
    .draw = draw,
};
