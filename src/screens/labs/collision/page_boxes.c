/* A point in a box, and two boxes: both come down to intervals on each axis. */
#include "screens/labs/collision/faulty_tests.h"
#include "screens/labs/collision/page.h"

enum { CORNERS, INTERVALS };

static Box box_of(const Layout *layout, int index) {
    return shape_bounds(piece_shape(&layout->pieces[index]));
}

/* Each box's shadows, along the bottom and the left of the view. */
static void draw_intervals(const Lens *lens, const Layout *layout) {
    Box field = lens_field(lens);
    double pixel = 1.0 / lens->zoom;
    for (int i = 0; i < 2; i++) {
        Box box = box_of(layout, i);
        Colour colour = i == 0 ? COLOUR_MOVER : COLOUR_OBSTACLE;
        double x = field.min.x + (7 - 4 * i) * pixel;
        double y = field.max.y - (10 - 4 * i) * pixel;
        Colour faint = colour_faded(colour, 0.45);
        lens_dashes(lens, vec2(box.min.x, y), vec2(box.min.x, box.max.y), faint);
        lens_dashes(lens, vec2(box.max.x, y), box.max, faint);
        lens_dashes(lens, vec2(x, box.min.y), box.min, faint);
        lens_dashes(lens, vec2(x, box.max.y), vec2(box.min.x, box.max.y), faint);
        lens_fill(lens, (Box){{box.min.x - pixel, y}, {box.max.x + pixel, y + 3 * pixel}}, colour);
        lens_fill(lens, (Box){{x, box.min.y - pixel}, {x + 3 * pixel, box.max.y + pixel}}, colour);
    }
}

static Finding judge_point(const Props *props, const Layout *layout, int rule) {
    (void)props, (void)rule;
    Vec2 point = layout->pieces[0].at;
    Box box = box_of(layout, 1);
    BoxRegion region = box_region(box, point);
    Finding finding = {.is_hit = box_contains(box, point)};
    finding_add(&finding, "Point\t%g, %g", point.x, point.y);
    finding_add_break(&finding);
    finding_add(&finding, "x is from %g to %g\t%s", box.min.x, box.max.x, yes_or_no(region.x == 0));
    finding_add(&finding, "y is from %g to %g\t%s", box.min.y, box.max.y, yes_or_no(region.y == 0));
    finding_add_break(&finding);
    finding_add(&finding, "Both\t%s", yes_or_no(finding.is_hit));
    return finding;
}

static void draw_point(const Lens *lens, const Layout *layout, int rule, const Finding *finding) {
    (void)rule;
    Vec2 point = layout->pieces[0].at;
    draw_intervals(lens, layout);
    lens_pieces(lens, layout);
    if (finding->is_hit) lens_spark(lens, point);
    lens_label(lens, vec2(point.x, point.y - 6), COLOUR_MOVER, "%g, %g", point.x, point.y);
}

static const Stop POINT_STOPS[] = {
    {.at = {14, -6}}, {.at = {38, -6}}, {.at = {14, 20}}, {.at = {-20, 6}}, {.at = {-34, -20}},
};

const Page PAGE_POINT_BOX = {
    .title = "Point and box",
    .caption =
        "A point is in a box when it lies between both pairs of edges, and an edge counts. The corners "
        "may come in either order: drag one past another.",
    .rules = {"Between the edges"},
    .function = "box_contains",
    .zoom = 3,
    .layout.pieces = {{FORM_POINT, .name = "point"}, {FORM_BOX, "box", {4, -3}, .half = {24, 14}}},
    .stops = POINT_STOPS,
    .stop_count = COUNT_OF(POINT_STOPS),
    .judge = judge_point,
    .draw = draw_point,
};

static Vec2 corner_of(Box box, int index) {
    return vec2(index % 2 ? box.max.x : box.min.x, index < 2 ? box.min.y : box.max.y);
}

static Finding judge_boxes(const Props *props, const Layout *layout, int rule) {
    (void)props;
    Box a = box_of(layout, 0);
    Box b = box_of(layout, 1);
    Finding finding = {.is_hit = rule == CORNERS ? faulty_corners_overlap(a, b) : box_overlaps(a, b)};
    finding.is_wrong = finding.is_hit != box_overlaps(a, b);
    if (rule == CORNERS) {
        int inside = 0;
        for (int i = 0; i < 4; i++)
            inside += box_contains(b, corner_of(a, i));
        finding_add(&finding, "Corners of A that are in B\t%d of 4", inside);
        if (finding.is_wrong) finding_add(&finding, "Yet the boxes overlap");
        return finding;
    }
    finding_add(&finding, "x: %g to %g meets %g to %g\t%s", a.min.x, a.max.x, b.min.x, b.max.x,
                yes_or_no(a.min.x <= b.max.x && b.min.x <= a.max.x));
    finding_add(&finding, "y: %g to %g meets %g to %g\t%s", a.min.y, a.max.y, b.min.y, b.max.y,
                yes_or_no(a.min.y <= b.max.y && b.min.y <= a.max.y));
    return finding;
}

static void draw_boxes(const Lens *lens, const Layout *layout, int rule, const Finding *finding) {
    (void)finding;
    Box a = box_of(layout, 0);
    Box b = box_of(layout, 1);
    if (rule == INTERVALS) draw_intervals(lens, layout);
    lens_pieces(lens, layout);
    if (rule == INTERVALS && box_overlaps(a, b))
        lens_shape(lens, shape_box((Box){box_nearest(a, b.min), box_nearest(a, b.max)}), COLOUR_HIT, 0.6);
    for (int i = 0; rule == CORNERS && i < 4; i++) {
        Vec2 corner = corner_of(a, i);
        bool is_in = box_contains(b, corner);
        if (is_in) lens_spark(lens, corner);
        lens_label(lens, vec2(corner.x, corner.y + (i < 2 ? -5 : 5)), is_in ? COLOUR_WHITE : COLOUR_STEEL,
                   "%s", is_in ? "in" : "out");
    }
    lens_label(lens, vec2(a.min.x + 4, a.min.y + 5), COLOUR_MOVER, "A");
    lens_label(lens, vec2(b.max.x - 4, b.max.y - 5), COLOUR_OBSTACLE, "B");
}

static const Stop BOX_STOPS[] = {
    {{4, -2}, .half = {36, 7}},
    {{-18, -14}, .half = {16, 9}},
    {{4, -2}, .half = {28, 25}},
    {{-28, 6}, .half = {14, 10}},
};

const Page PAGE_BOX_BOX = {
    .title = "Box and box",
    .caption =
        "Boxes overlap when their intervals do on both axes. Asking whether a corner of A is in B misses "
        "a cross, and misses B inside A.",
    .rules = {"Four corners", "Intervals"},
    .zoom = 2,
    .layout.pieces = {{FORM_BOX, .name = "box A"}, {FORM_BOX, "box B", {4, -2}, .half = {11, 20}}},
    .stops = BOX_STOPS,
    .stop_count = COUNT_OF(BOX_STOPS),
    .judge = judge_boxes,
    .draw = draw_boxes,
};
