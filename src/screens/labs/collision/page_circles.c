/* A circle against a point, another circle and a box: each is a squared distance against a squared reach. */
#include "screens/labs/collision/page.h"

extern const Excerpt EXCERPT_POINT_CIRCLE, EXCERPT_CIRCLE_CIRCLE, EXCERPT_CIRCLE_BOX;

static bool point_in_circle(Vec2 point, Vec2 centre, double r, Notes *notes) {
    /* Excerpt POINT_CIRCLE */
    double dx = point.x - centre.x;
    NOTE(notes, "dx = %g", dx);
    double dy = point.y - centre.y;
    NOTE(notes, "dy = %g", dy);
    bool hit = dx * dx + dy * dy <= r * r;
    NOTE(notes, "%g <= %g: %s", dx * dx + dy * dy, r * r, true_or_false(hit));
    /* End of excerpt */
    return hit;
}

static bool circles_overlap(Vec2 a, double a_radius, Vec2 b, double b_radius, Notes *notes) {
    /* Excerpt CIRCLE_CIRCLE */
    double dx = a.x - b.x, dy = a.y - b.y;
    NOTE(notes, "dx = %g, dy = %g", dx, dy);
    double r = a_radius + b_radius;
    NOTE(notes, "%g + %g = %g", a_radius, b_radius, r);
    bool hit = dx * dx + dy * dy <= r * r;
    NOTE(notes, "%g <= %g: %s", dx * dx + dy * dy, r * r, true_or_false(hit));
    /* End of excerpt */
    return hit;
}

static bool circle_meets_box(double x, double y, double r, Box box, Notes *notes) {
    double left = box.min.x, right = box.max.x, top = box.min.y, bottom = box.max.y;
    /* Excerpt CIRCLE_BOX */
    double dx = x - fmax(left, fmin(x, right));
    NOTE(notes, "dx = %g", dx);
    double dy = y - fmax(top, fmin(y, bottom));
    NOTE(notes, "dy = %g", dy);
    bool hit = dx * dx + dy * dy <= r * r;
    NOTE(notes, "%g <= %g: %s", dx * dx + dy * dy, r * r, true_or_false(hit));
    /* End of excerpt */
    return hit;
}

static Finding judge(const Props *props, const Layout *layout, int rule) {
    (void)props, (void)rule;
    const LabPiece *a = &layout->pieces[0];
    const LabPiece *b = &layout->pieces[1];
    Finding finding = {0};
    if (a->form == FORM_POINT)
        finding.is_hit = point_in_circle(a->at, b->at, b->half.x, finding.notes);
    else if (b->form == FORM_CIRCLE)
        finding.is_hit = circles_overlap(a->at, a->half.x, b->at, b->half.x, finding.notes);
    else
        finding.is_hit = circle_meets_box(a->at.x, a->at.y, a->half.x, piece_shape(b).box, finding.notes);
    finding.is_wrong = finding.is_hit != shape_overlap(piece_shape(a), piece_shape(b));
    return finding;
}

/* The distance, as the long side of a right triangle. */
static void draw_triangle(const Lens *lens, Vec2 from, Vec2 to) {
    Vec2 corner = vec2(to.x, from.y);
    Vec2 gap = vec2_sub(to, from);
    double pixel = 1.0 / lens->zoom;
    lens_dashes(lens, from, corner, COLOUR_WHITE);
    lens_dashes(lens, corner, to, COLOUR_WHITE);
    lens_line(lens, from, to, COLOUR_YELLOW);
    lens_dot(lens, from, COLOUR_OBSTACLE);
    lens_dot(lens, to, COLOUR_MOVER);
    if (gap.x != 0)
        lens_label(lens, vec2(from.x + gap.x / 2, from.y - copysign(8 * pixel, gap.y)), COLOUR_WHITE, "%g",
                   fabs(gap.x));
    if (gap.y != 0)
        lens_label(lens, vec2(to.x + copysign(11 * pixel, gap.x), from.y + gap.y / 2), COLOUR_WHITE, "%g",
                   fabs(gap.y));
}

static void draw_round(const Lens *lens, const Layout *layout, int rule, const Finding *finding) {
    (void)rule;
    const LabPiece *a = &layout->pieces[0];
    const LabPiece *b = &layout->pieces[1];
    double reach = a->half.x + b->half.x;
    if (a->form != FORM_POINT)
        lens_shape(lens, shape_circle(b->at, reach), colour_faded(COLOUR_SILVER, 0.5), 0.12);
    lens_dim_piece(lens, *b, COLOUR_OBSTACLE);
    lens_piece(lens, *a, COLOUR_MOVER);
    draw_triangle(lens, b->at, a->at);
    if (finding->is_hit) lens_spark(lens, vec2_lerp(a->at, b->at, a->half.x / scalar_max(reach, 1)));
}

static const Stop POINT_STOPS[] = {
    {.at = {22, -16}}, {.at = {10, -12}}, {.at = {-20, 14}}, {.at = {-14, -8}}};

const Page PAGE_POINT_CIRCLE = {
    .title = "Point against circle",
    .caption = "Compare the distance with the radius. Square both, and no square root is needed.",
    .rules = {{"Squared distance", .code = &EXCERPT_POINT_CIRCLE}},
    .column_width = 100,
    .zoom = 3,
    .layout.pieces = {{FORM_POINT, .name = "point"},
                      {FORM_CIRCLE, "mine", {-4, 0}, .half = {16, 16}, PROP_MINE}},
    .stops = POINT_STOPS,
    .stop_count = COUNT_OF(POINT_STOPS),
    .judge = judge,
    .draw = draw_round,
};

static const Stop CIRCLE_STOPS[] = {
    {.at = {28, -12}},
    {.at = {10, -12}},
    {{22, 8}, .half = {13, 13}},
    {{-30, 14}, .half = {4, 4}},
};

const Page PAGE_CIRCLE_CIRCLE = {
    .title = "Circle against circle",
    .caption = "Circles touch when their centres are no farther apart than the two radii added together.",
    .rules = {{"Sum of the radii", .code = &EXCERPT_CIRCLE_CIRCLE}},
    .column_width = 100,
    .zoom = 3,
    .layout.pieces = {{FORM_CIRCLE, "circle", .half = {8, 8}},
                      {FORM_CIRCLE, "mine", {-6, 0}, .half = {13, 13}, PROP_MINE}},
    .stops = CIRCLE_STOPS,
    .stop_count = COUNT_OF(CIRCLE_STOPS),
    .judge = judge,
    .draw = draw_round,
};

static const char *region_name(BoxRegion region) {
    static const char *const names[] = {"inside", "side", "corner"};
    return names[abs(region.x) + abs(region.y)];
}

static void draw_regions(const Lens *lens, const Layout *layout, int rule, const Finding *finding) {
    (void)rule;
    Vec2 centre = layout->pieces[0].at;
    Box box = piece_shape(&layout->pieces[1]).box;
    Box field = box_union(lens_field(lens), box);
    double xs[] = {field.min.x, box.min.x, box.max.x, field.max.x};
    double ys[] = {field.min.y, box.min.y, box.max.y, field.max.y};
    BoxRegion held = box_region(box, centre);
    for (int y = 0; y < 3; y++) {
        for (int x = 0; x < 3; x++) {
            Box region = {{xs[x], ys[y]}, {xs[x + 1], ys[y + 1]}};
            bool holds = held.x == x - 1 && held.y == y - 1;
            if (holds) lens_shape(lens, shape_box(region), colour_faded(COLOUR_VIOLET, 0.8), 0.25);
            /* Far to the sides, out of the circle's way. */
            Vec2 middle = vec2_lerp(region.min, region.max, 0.5);
            lens_label(lens, vec2(x == 1 ? middle.x : scalar_lerp(middle.x, xs[x + x / 2], 0.15), middle.y),
                       holds ? COLOUR_WHITE : COLOUR_STEEL, "%s", region_name((BoxRegion){x - 1, y - 1}));
        }
    }
    for (int i = 1; i < 3; i++) {
        lens_dashes(lens, vec2(xs[i], ys[0]), vec2(xs[i], ys[3]), COLOUR_STEEL);
        lens_dashes(lens, vec2(xs[0], ys[i]), vec2(xs[3], ys[i]), COLOUR_STEEL);
    }
    lens_pieces(lens, layout);
    if (finding->is_hit) lens_spark(lens, box_nearest(box, centre));
    draw_triangle(lens, box_nearest(box, centre), centre);
}

static const Stop REGION_STOPS[] = {
    {.at = {28, -13}}, {.at = {25, -12}}, {.at = {-4, -13}},
    {.at = {-34, 0}},  {.at = {-10, 2}},  {.at = {27, 14}},
};

const Page PAGE_CIRCLE_BOX = {
    .title = "Circle against box",
    .caption = "Clamp the centre to the box to find the nearest point. Is that point in the circle?",
    .rules = {{"Nine regions", .code = &EXCERPT_CIRCLE_BOX}},
    .column_width = 70,
    .zoom = 3,
    .layout.pieces = {{FORM_CIRCLE, "circle", .half = {8, 8}}, {FORM_BOX, "box", .half = {20, 7}}},
    .stops = REGION_STOPS,
    .stop_count = COUNT_OF(REGION_STOPS),
    .judge = judge,
    .draw = draw_regions,
};
