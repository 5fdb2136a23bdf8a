/* A circle against a point, another circle and a box: each is a squared distance against a squared reach. */
#include "screens/labs/collision/page.h"

static Finding judge_pair(const Layout *layout) {
    return (Finding){.is_hit =
                         shape_overlap(piece_shape(&layout->pieces[0]), piece_shape(&layout->pieces[1]))};
}

static void add_distance(Finding *finding, Vec2 from, Vec2 to) {
    Vec2 gap = vec2(fabs(to.x - from.x), fabs(to.y - from.y));
    finding_add(finding, "Distance²");
    finding_add(finding, "  %g² + %g²\t%g", gap.x, gap.y, vec2_length_squared(gap));
}

static void add_comparison(Finding *finding, Vec2 from, Vec2 to, double reach) {
    finding_add_break(finding);
    finding_add(finding, "%g is at most %g\t%s", vec2_length_squared(vec2_sub(to, from)), reach * reach,
                yes_or_no(finding->is_hit));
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

static Finding judge_round(const Props *props, const Layout *layout, int rule) {
    (void)props, (void)rule;
    const Piece *a = &layout->pieces[0];
    const Piece *b = &layout->pieces[1];
    double reach = a->half.x + b->half.x;
    Finding finding = judge_pair(layout);
    add_distance(&finding, b->at, a->at);
    if (a->form == FORM_POINT) {
        finding_add(&finding, "Radius²");
        finding_add(&finding, "  %g²\t%g", reach, reach * reach);
    } else {
        finding_add(&finding, "Radii added, then squared");
        finding_add(&finding, "  (%g + %g)²\t%g", a->half.x, b->half.x, reach * reach);
    }
    add_comparison(&finding, b->at, a->at, reach);
    return finding;
}

static void draw_round(const Lens *lens, const Layout *layout, int rule, const Finding *finding) {
    (void)rule;
    const Piece *a = &layout->pieces[0];
    const Piece *b = &layout->pieces[1];
    double reach = a->half.x + b->half.x;
    if (a->form != FORM_POINT)
        lens_shape(lens, shape_circle(b->at, reach), colour_faded(COLOUR_SILVER, 0.5), 0.12);
    lens_dim_piece(lens, *b, COLOUR_OBSTACLE);
    lens_piece(lens, *a, COLOUR_MOVER);
    draw_triangle(lens, b->at, a->at);
    if (finding->is_hit) lens_spark(lens, vec2_lerp(a->at, b->at, a->half.x / scalar_max(reach, 1)));
}

static const Stop POINT_STOPS[] = {
    {.at = {22, -18}}, {.at = {10, -12}}, {.at = {-20, 14}}, {.at = {-14, -8}}};

const Page PAGE_POINT_CIRCLE = {
    .title = "Point and circle",
    .caption =
        "A point is in a circle when its distance from the centre is at most the radius. Comparing the "
        "squares of both needs no square root.",
    .rules = {"Squared distance"},
    .function = "shape_overlap",
    .zoom = 4,
    .layout.pieces = {{FORM_POINT, .name = "point"},
                      {FORM_CIRCLE, "mine", {-4, 0}, .half = {16, 16}, PROP_MINE}},
    .stops = POINT_STOPS,
    .stop_count = COUNT_OF(POINT_STOPS),
    .judge = judge_round,
    .draw = draw_round,
};

static const Stop CIRCLE_STOPS[] = {
    {.at = {28, -16}},
    {.at = {14, -12}},
    {{22, 12}, .half = {16, 16}},
    {{-30, 16}, .half = {4, 4}},
};

const Page PAGE_CIRCLE_CIRCLE = {
    .title = "Circle and circle",
    .caption =
        "Circles touch when their centres are as far apart as the two radii together, on the faint ring. "
        "Add the radii first, and square after.",
    .rules = {"Sum of the radii"},
    .function = "shape_overlap",
    .zoom = 3,
    .layout.pieces = {{FORM_CIRCLE, "circle", .half = {8, 8}},
                      {FORM_CIRCLE, "mine", {-6, 0}, .half = {16, 16}, PROP_MINE}},
    .stops = CIRCLE_STOPS,
    .stop_count = COUNT_OF(CIRCLE_STOPS),
    .judge = judge_round,
    .draw = draw_round,
};

static const char *region_name(BoxRegion region) {
    static const char *const names[] = {"inside", "side", "corner"};
    return names[abs(region.x) + abs(region.y)];
}

static Finding judge_regions(const Props *props, const Layout *layout, int rule) {
    (void)props, (void)rule;
    Circle circle = piece_shape(&layout->pieces[0]).circle;
    Box box = piece_shape(&layout->pieces[1]).box;
    Vec2 nearest = box_nearest(box, circle.centre);
    Finding finding = judge_pair(layout);
    finding_add(&finding, "Centre's region\t%s", region_name(box_region(box, circle.centre)));
    finding_add(&finding, "Nearest point\t%g, %g", nearest.x, nearest.y);
    add_distance(&finding, nearest, circle.centre);
    finding_add(&finding, "Radius²");
    finding_add(&finding, "  %g²\t%g", circle.radius, circle.radius * circle.radius);
    add_comparison(&finding, nearest, circle.centre, circle.radius);
    return finding;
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
            /* Pushed to the view's edge, out of the circle's way. */
            Vec2 middle = vec2_lerp(region.min, region.max, 0.5);
            lens_label(lens, vec2(x == 1 ? middle.x : xs[x + x / 2], y == 1 ? middle.y : ys[y + y / 2]),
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
    {.at = {29, -18}}, {.at = {26, -16}}, {.at = {-4, -18}},
    {.at = {-34, 0}},  {.at = {-10, 2}},  {.at = {28, 18}},
};

const Page PAGE_CIRCLE_BOX = {
    .title = "Circle and box",
    .caption = "The circle's centre is in one of nine regions. Facing a side, measure to that edge; facing a "
               "corner, to that point; inside is always a hit.",
    .rules = {"Nine regions"},
    .function = "shape_overlap",
    .zoom = 3,
    .layout.pieces = {{FORM_CIRCLE, "circle", .half = {10, 10}}, {FORM_BOX, "box", .half = {20, 10}}},
    .stops = REGION_STOPS,
    .stop_count = COUNT_OF(REGION_STOPS),
    .judge = judge_regions,
    .draw = draw_regions,
};
