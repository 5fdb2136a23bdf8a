/* Stretching an ellipse into a circle, which is right for a point and wrong for a shape with size. */
#include "screens/labs/collision/page.h"

extern const Excerpt EXCERPT_STRETCH, EXCERPT_EXACT_ELLIPSE;

enum { STRETCHED, EXACT };

/* Wrong, but for a point: it stretches y until the ellipse is round, and forgets that this spoils the circle.
 */
static bool overlap_by_stretching(Circle circle, Ellipse ellipse, Notes *notes) {
    double dx = circle.centre.x - ellipse.centre.x, dy = circle.centre.y - ellipse.centre.y;
    double r = circle.radius + ellipse.radii.x;
    Vec2 radii = ellipse.radii;
    /* Excerpt STRETCH */
    dy = dy * radii.x / radii.y;
    NOTE(notes, "dy = %.1f", dy);
    bool hit = dx * dx + dy * dy <= r * r;
    NOTE(notes, "%.0f <= %g: %s", dx * dx + dy * dy, r * r, true_or_false(hit));
    /* End of excerpt */
    return hit;
}

static bool overlap_exactly(Shape circle, Shape ellipse, Notes *notes) {
    /* Excerpt EXACT_ELLIPSE */
    bool hit = shape_overlap(circle, ellipse);
    NOTE(notes, "%s", true_or_false(hit));
    /* End of excerpt */
    return hit;
}

static Finding judge(const Props *props, const Layout *layout, int rule) {
    (void)props;
    Shape shot = piece_shape(&layout->pieces[0]);
    Shape saucer = piece_shape(&layout->pieces[1]);
    Finding finding = {0};
    finding.is_hit = rule == STRETCHED ? overlap_by_stretching(shot.circle, saucer.ellipse, finding.notes)
                                       : overlap_exactly(shot, saucer, finding.notes);
    finding.is_wrong = finding.is_hit != shape_overlap(shot, saucer);
    if (rule == STRETCHED && shot.circle.radius > 0)
        finding_remark(&finding, "It really tests this flattened circle");
    return finding;
}

static void draw(const Lens *lens, const Layout *layout, int rule, const Finding *finding) {
    LabPiece shot = layout->pieces[0];
    const LabPiece *saucer = &layout->pieces[1];
    double radius = shot.half.x;
    lens_dim_piece(lens, *saucer, COLOUR_OBSTACLE);
    if (rule == STRETCHED && radius > 0) {
        lens_shape(lens, piece_shape(&shot), colour_faded(COLOUR_SILVER, 0.6), 0);
        shot.form = FORM_ELLIPSE;
        shot.half.y = radius * saucer->half.y / saucer->half.x;
    }
    lens_piece(lens, shot, COLOUR_MOVER);
    Vec2 normal = shape_sweep(piece_shape(&shot), vec2_sub(saucer->at, shot.at), piece_shape(saucer)).normal;
    if (finding->is_hit)
        lens_spark(lens, vec2_sub(shot.at, vec2(normal.x * shot.half.x, normal.y * shot.half.y)));
}

/* A half of 0.1 is rounded to none: a point. */
static const Stop STOPS[] = {
    {.at = {4, -13}},
    {.at = {34, 8}},
    {.at = {-30, -16}},
    {{-14, 0}, .half = {0.1, 0.1}},
    {{-24, -4}, .half = {0.1, 0.1}},
};

const Page PAGE_ELLIPSE = {
    .title = "Circle against ellipse",
    .caption =
        "Stretch y, and an ellipse is a circle. That is right for a point, but not for a shape with size.",
    .rules = {[STRETCHED] = {"Stretch one axis", &EXCERPT_STRETCH, "Stretch", true},
              [EXACT] = {"The library's exact test", &EXCERPT_EXACT_ELLIPSE, "Exact", false}},
    .column_width = 86,
    .zoom = 2,
    .layout.pieces = {{FORM_CIRCLE, "circle", .half = {11, 11}},
                      {FORM_ELLIPSE, "saucer", {0, 10}, .half = {26, 14}, PROP_SAUCER}},
    .stops = STOPS,
    .stop_count = COUNT_OF(STOPS),
    .judge = judge,
    .draw = draw,
};
