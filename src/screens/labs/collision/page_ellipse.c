/* Stretching an ellipse into a circle, which is right for a point and wrong for a shape with size. */
#include "screens/labs/collision/faulty_tests.h"
#include "screens/labs/collision/page.h"

enum { STRETCHED, EXACT };

static Finding judge(const Props *props, const Layout *layout, int rule) {
    (void)props;
    Shape shot = piece_shape(&layout->pieces[0]);
    Shape saucer = piece_shape(&layout->pieces[1]);
    Vec2 radii = saucer.ellipse.radii;
    Vec2 gap = vec2_sub(saucer.ellipse.centre, shot.circle.centre);
    Finding finding = {.is_hit = shape_overlap(shot, saucer)};
    if (rule == STRETCHED) {
        bool truth = finding.is_hit;
        finding.is_hit = faulty_stretched_overlap(shot.circle, saucer.ellipse);
        finding.is_wrong = finding.is_hit != truth;
        finding_add(&finding, "Distance, with y × %.2f\t%.1f", radii.x / radii.y,
                    vec2_length(vec2(gap.x, gap.y * radii.x / radii.y)));
        finding_add(&finding, "At most %g + %g\t%s", radii.x, shot.circle.radius, yes_or_no(finding.is_hit));
        return finding;
    }
    Hit hit = shape_sweep(shot, gap, saucer);
    finding_add(&finding, "Radii\t%g × %g, and %g", radii.x, radii.y, shot.circle.radius);
    finding_add(&finding, "Gap, towards the centre\t%.1f px", hit.found ? hit.time * vec2_length(gap) : 0);
    return finding;
}

static void draw(const Lens *lens, const Layout *layout, int rule, const Finding *finding) {
    Piece shot = layout->pieces[0];
    const Piece *saucer = &layout->pieces[1];
    double radius = shot.half.x;
    lens_dim_piece(lens, *saucer, COLOUR_OBSTACLE);
    if (rule == STRETCHED && radius > 0) {
        lens_shape(lens, piece_shape(&shot), colour_faded(COLOUR_SILVER, 0.6), 0);
        lens_label(lens, vec2(shot.at.x, shot.at.y - radius - 6), COLOUR_MOVER, "what it really tests");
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
    .title = "Ellipse",
    .caption =
        "Stretch one axis and an ellipse is a circle, which is right for a point. It is wrong for a shape "
        "with size, since that ought to stretch too.",
    .rules = {"Stretch one axis", "Exact"},
    .zoom = 2,
    .layout.pieces = {{FORM_CIRCLE, "circle", .half = {11, 11}},
                      {FORM_ELLIPSE, "saucer", {0, 10}, .half = {26, 14}, PROP_SAUCER}},
    .stops = STOPS,
    .stop_count = COUNT_OF(STOPS),
    .judge = judge,
    .draw = draw,
};
