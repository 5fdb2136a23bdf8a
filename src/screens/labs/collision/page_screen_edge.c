/* A box that bounces about inside another. */
#include "screens/labs/collision/page.h"

enum { MOVER, SCREEN, MOTION };
enum { MOST_LEGS = 8 };

typedef struct {
    Vec2 places[MOST_LEGS + 1];
    double times[MOST_LEGS + 1];
    int legs;
    Hit first;
    Vec2 motion; /* after every bounce */
} Path;

static Path trace(const Layout *layout) {
    const Piece *mover = &layout->pieces[MOVER];
    Box screen = piece_shape(&layout->pieces[SCREEN]).box;
    Path path = {.places = {mover->at}, .motion = layout->pieces[MOTION].at};
    for (bool goes_on = true; goes_on && path.legs < MOST_LEGS; path.legs++) {
        Vec2 at = path.places[path.legs];
        double left = 1 - path.times[path.legs];
        Hit hit = box_sweep_within(box_around(at, mover->half), vec2_scale(path.motion, left), screen);
        double share = hit.found ? hit.time * left : left;
        path.places[path.legs + 1] = vec2_advance(at, path.motion, share);
        path.times[path.legs + 1] = path.times[path.legs] + share;
        if (path.legs == 0) path.first = hit;
        if (hit.found) path.motion = vec2_reflect(path.motion, hit.normal);
        goes_on = hit.found;
    }
    return path;
}

static const char *edge_name(Vec2 normal) {
    if (normal.x != 0) return normal.x > 0 ? "left" : "right";
    return normal.y > 0 ? "top" : "bottom";
}

static Finding judge(const Props *props, const Layout *layout, int rule) {
    (void)props, (void)rule;
    Path path = trace(layout);
    Vec2 motion = layout->pieces[MOTION].at;
    Finding finding = {.is_hit = path.first.found, .verdict = path.first.found ? "Bounce" : NULL};
    finding_add(&finding, "First edge met\t%s", finding.is_hit ? edge_name(path.first.normal) : "none");
    if (finding.is_hit) finding_add(&finding, "Share of the move\t%.2f", path.first.time);
    finding_add_break(&finding);
    finding_add(&finding, "x speed\t%g → %g", motion.x, path.motion.x + 0.0);
    finding_add(&finding, "y speed\t%g → %g", motion.y, path.motion.y + 0.0);
    return finding;
}

static void draw(const Lens *lens, const Layout *layout, int rule, const Finding *finding) {
    (void)rule, (void)finding;
    Path path = trace(layout);
    Piece mover = layout->pieces[MOVER];
    lens_shape(lens, piece_shape(&layout->pieces[SCREEN]), COLOUR_OBSTACLE, 0.08);
    lens_dashes(lens, path.places[1], layout_place(layout, MOTION), COLOUR_YELLOW);
    lens_piece(lens, mover, COLOUR_MOVER);
    for (int leg = 0; leg < path.legs; leg++) {
        Vec2 end = path.places[leg + 1];
        lens_arrow(lens, path.places[leg], end, leg == 0 ? COLOUR_YELLOW : COLOUR_WHITE);
        lens_dashed_box(lens, box_around(end, mover.half), COLOUR_MOVER);
        double share = layout->phase - path.times[leg];
        double length = path.times[leg + 1] - path.times[leg];
        if (share > 0 && length > 0)
            mover.at = vec2_lerp(path.places[leg], end, scalar_min(share / length, 1));
    }
    lens_shape(lens, piece_shape(&mover), COLOUR_WHITE, 0.5);
    Vec2 normal = path.first.normal;
    if (path.first.found)
        lens_spark(lens, vec2_sub(path.places[1], vec2(normal.x * mover.half.x, normal.y * mover.half.y)));
}

static const Stop STOPS[] = {
    {.at = {2, 18}, .arrow = {66, -34}},
    {.at = {-40, 8}, .arrow = {60, -50}},
    {.at = {-30, -12}, .arrow = {46, 20}},
    {.at = {-6, -8}, .arrow = {-62, 50}},
};

const Page PAGE_SCREEN_EDGE = {
    .title = "Screen edge",
    .caption =
        "Each axis is tested alone. At an edge, the speed along that axis is reversed and the other is "
        "left as it was.",
    .rules = {"Each axis alone"},
    .function = "box_sweep_within",
    .zoom = 2,
    .layout.pieces = {{FORM_BOX, "box", .half = {5, 5}},
                      {FORM_BOX, "screen", .half = {48, 28}},
                      {FORM_ARROW, .name = "arrow"}},
    .stops = STOPS,
    .stop_count = COUNT_OF(STOPS),
    .judge = judge,
    .draw = draw,
};
