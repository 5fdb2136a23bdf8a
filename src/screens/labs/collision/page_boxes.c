/* A point in a box, and two boxes: both come down to intervals on each axis. */
#include "screens/labs/collision/page.h"

extern const Excerpt EXCERPT_POINT_BOX, EXCERPT_CORNERS, EXCERPT_INTERVALS;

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
        double y = field.max.y - (20 - 4 * i) * pixel;
        Colour faint = colour_faded(colour, 0.45);
        lens_dashes(lens, vec2(box.min.x, y), vec2(box.min.x, box.max.y), faint);
        lens_dashes(lens, vec2(box.max.x, y), box.max, faint);
        lens_dashes(lens, vec2(x, box.min.y), box.min, faint);
        lens_dashes(lens, vec2(x, box.max.y), vec2(box.min.x, box.max.y), faint);
        lens_fill(lens, (Box){{box.min.x - pixel, y}, {box.max.x + pixel, y + 3 * pixel}}, colour);
        lens_fill(lens, (Box){{x, box.min.y - pixel}, {x + 3 * pixel, box.max.y + pixel}}, colour);
    }
}

static bool point_in_box(double x, double y, Box box, Notes *notes) {
    double left = box.min.x, right = box.max.x, top = box.min.y, bottom = box.max.y;
    /* Excerpt POINT_BOX */
    bool in_x = left <= x && x <= right;
    NOTE(notes, "%g <= %g <= %g: %s", left, x, right, true_or_false(in_x));
    bool in_y = top <= y && y <= bottom;
    NOTE(notes, "%g <= %g <= %g: %s", top, y, bottom, true_or_false(in_y));
    bool hit = in_x && in_y;
    NOTE(notes, "%s", true_or_false(hit));
    /* End of excerpt */
    return hit;
}

static Finding judge_point(const Props *props, const Layout *layout, int rule) {
    (void)props, (void)rule;
    Vec2 point = layout->pieces[0].at;
    Finding finding = {0};
    finding.is_hit = point_in_box(point.x, point.y, box_of(layout, 1), finding.notes);
    finding.is_wrong = finding.is_hit != box_contains(box_of(layout, 1), point);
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
    {.at = {14, -6}}, {.at = {38, -6}}, {.at = {14, 14}}, {.at = {-20, 6}}, {.at = {-34, -12}},
};

const Page PAGE_POINT_BOX = {
    .title = "Point against box",
    .caption = "A point is in a box when it lies between both pairs of edges. An edge counts.",
    .rules = {{"Between the edges", .code = &EXCERPT_POINT_BOX}},
    .column_width = 120,
    .zoom = 3,
    .layout.pieces = {{FORM_POINT, .name = "point"}, {FORM_BOX, "box", {4, -3}, .half = {24, 12}}},
    .stops = POINT_STOPS,
    .stop_count = COUNT_OF(POINT_STOPS),
    .judge = judge_point,
    .draw = draw_point,
};

static Vec2 corner_of(Box box, int index) {
    return vec2(index % 2 ? box.max.x : box.min.x, index < 2 ? box.min.y : box.max.y);
}

/* Wrong: it misses a cross, and `b` inside `a`. */
static bool overlap_by_corners(Box a, Box b, Notes *notes) {
    bool hit = false;
    /* Excerpt CORNERS */
    for (int i = 0; i < 4; i++)
        if (box_contains(b, corner_of(a, i))) hit = true;
    NOTE(notes, "%s", true_or_false(hit));
    /* End of excerpt */
    return hit;
}

static bool overlap_by_intervals(Box a, Box b, Notes *notes) {
    /* Excerpt INTERVALS */
    bool in_x = a.min.x <= b.max.x && b.min.x <= a.max.x;
    NOTE(notes, "%s", true_or_false(in_x));
    bool in_y = a.min.y <= b.max.y && b.min.y <= a.max.y;
    NOTE(notes, "%s", true_or_false(in_y));
    bool hit = in_x && in_y;
    NOTE(notes, "%s", true_or_false(hit));
    /* End of excerpt */
    return hit;
}

static Finding judge_boxes(const Props *props, const Layout *layout, int rule) {
    (void)props;
    Box a = box_of(layout, 0);
    Box b = box_of(layout, 1);
    Finding finding = {0};
    finding.is_hit = (rule == CORNERS ? overlap_by_corners : overlap_by_intervals)(a, b, finding.notes);
    finding.is_wrong = finding.is_hit != box_overlaps(a, b);
    if (finding.is_wrong) finding_remark(&finding, "No corner of a is in b, yet they overlap");
    if (rule == INTERVALS)
        finding_remark(&finding, "In x, a is %g to %g, and b is %g to %g", a.min.x, a.max.x, b.min.x,
                       b.max.x);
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
        lens_label(lens, vec2(corner.x + (i % 2 ? 7 : -7), corner.y), is_in ? COLOUR_WHITE : COLOUR_STEEL,
                   "%s", is_in ? "in" : "out");
    }
    lens_label(lens, vec2(a.min.x + 4, a.min.y + 5), COLOUR_MOVER, "a");
    lens_label(lens, vec2(b.max.x - 4, b.max.y - 5), COLOUR_OBSTACLE, "b");
}

static const Stop BOX_STOPS[] = {
    {{4, -2}, .half = {34, 6}},
    {{-16, 6}, .half = {16, 8}},
    {{4, -2}, .half = {26, 17}},
    {{-26, 2}, .half = {12, 9}},
};

const Page PAGE_BOX_BOX = {
    .title = "Box against box (AABB)",
    .caption = "Testing corners misses a cross. Two boxes overlap when their intervals do, in x and in y.",
    .rules = {[CORNERS] = {"Test four corners", &EXCERPT_CORNERS, "Corners", true},
              [INTERVALS] = {"Test two intervals", &EXCERPT_INTERVALS, "Intervals", false}},
    .column_width = 30,
    .zoom = 2,
    .layout.pieces = {{FORM_BOX, .name = "box a"}, {FORM_BOX, "box b", {4, -2}, .half = {11, 14}}},
    .stops = BOX_STOPS,
    .stop_count = COUNT_OF(BOX_STOPS),
    .judge = judge_boxes,
    .draw = draw_boxes,
};
