/* The game's own boss and paddle: circles and boxes joined, each behind one bounding box. */
#include "screens/labs/collision/page.h"

enum { BALL, FIRST_TARGET };

static Body target_of(const Props *props, const Piece *piece) {
    return props_body(props, piece->prop, piece->at);
}

static Shape part_of(Body body, int index) {
    return shape_moved(body.compound->parts[index], body.at);
}

static Finding judge(const Props *props, const Layout *layout, int rule) {
    (void)rule;
    Shape circle = piece_shape(&layout->pieces[BALL]);
    Compound compound = compound_of(&circle, 1);
    Body ball = {.compound = &compound};
    Finding finding = {0};
    for (int i = FIRST_TARGET; i < PIECE_LIMIT; i++) {
        Body target = target_of(props, &layout->pieces[i]);
        bool is_near = box_overlaps(body_bounds(ball), body_bounds(target));
        int met = 0;
        for (int part = 0; part < target.compound->count; part++)
            met += shape_overlap(circle, part_of(target, part));
        finding.is_hit |= body_overlap(ball, target);

        if (i > FIRST_TARGET) finding_add_break(&finding);
        finding_add(&finding, "The %s\t%d parts", layout->pieces[i].name, target.compound->count);
        finding_add(&finding, "  Bounding boxes meet\t%s", yes_or_no(is_near));
        if (is_near)
            finding_add(&finding, "  Parts hit\t%d", met);
        else
            finding_add(&finding, "  Parts hit\tnot tested");
    }
    return finding;
}

static void draw_target(const Lens *lens, const Piece *piece, Shape ball) {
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
    lens_label(lens, vec2((bounds.min.x + bounds.max.x) / 2, bounds.max.y + 6),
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
    {.at = {20, -32}},  {.at = {54, -26}},  {.at = {-35, 2}},
};

const Page PAGE_COMPOUND = {
    .title = "Compound",
    .caption =
        "A paddle is exactly two circles and a box, and a boss is a few more. One bounding box is tested "
        "first, and the parts only if that is met.",
    .rules = {"Bounds, then parts"},
    .function = "body_overlap",
    .zoom = 2,
    .layout.pieces = {{FORM_CIRCLE, "ball", .half = {4, 4}, .prop = PROP_BALL},
                      {FORM_SPRITE, "paddle", {-46, -2}, .prop = PROP_PADDLE},
                      {FORM_SPRITE, "boss", {34, -2}, .prop = PROP_BOSS}},
    .stops = STOPS,
    .stop_count = COUNT_OF(STOPS),
    .judge = judge,
    .draw = draw,
};
