/* A box that bounces about inside another. */
#include "screens/labs/collision/page.h"

extern const Excerpt EXCERPT_SCREEN_EDGE;

enum { MOVER, SCREEN, MOTION };
enum { MOST_LEGS = 8 };

typedef struct {
    Vec2 places[MOST_LEGS + 1];
    double times[MOST_LEGS + 1];
    int legs;
    Hit first;
    Vec2 motion; /* after every bounce */
} Path;

static const char *edge_name(Vec2 normal) {
    if (normal.x != 0) return normal.x > 0 ? "left" : "right";
    return normal.y > 0 ? "top" : "bottom";
}

/* Looks as far as `move`, and turns the velocity at the first edge on the way. */
static Hit bounce(Box box, Vec2 move, Box screen, Vec2 *velocity, Notes *notes) {
    Vec2 v = *velocity;
    /* Excerpt SCREEN_EDGE */
    Hit hit = box_sweep_within(box, move, screen);
    NOTE(notes, "%s edge", hit.found ? edge_name(hit.normal) : "no");
    if (hit.normal.x != 0) v.x = -v.x;
    NOTE(notes, "%g → %g", velocity->x, v.x + 0.0);
    if (hit.normal.y != 0) v.y = -v.y;
    NOTE(notes, "%g → %g", velocity->y, v.y + 0.0);
    /* End of excerpt */
    *velocity = v;
    return hit;
}

/* The notes are of the first leg. */
static Path trace(const Layout *layout, Notes *notes) {
    const LabPiece *mover = &layout->pieces[MOVER];
    Box screen = piece_shape(&layout->pieces[SCREEN]).box;
    Path path = {.places = {mover->at}, .motion = layout->pieces[MOTION].at};
    for (bool goes_on = true; goes_on && path.legs < MOST_LEGS; path.legs++) {
        Vec2 at = path.places[path.legs];
        double left = 1 - path.times[path.legs];
        Vec2 motion = path.motion;
        Hit hit = bounce(box_around(at, mover->half), vec2_scale(motion, left), screen, &path.motion,
                         path.legs == 0 ? notes : NULL);
        double share = hit.found ? hit.time * left : left;
        path.places[path.legs + 1] = vec2_advance(at, motion, share);
        path.times[path.legs + 1] = path.times[path.legs] + share;
        if (path.legs == 0) path.first = hit;
        goes_on = hit.found;
    }
    return path;
}

static Finding judge(const Props *props, const Layout *layout, int rule) {
    (void)props, (void)rule;
    Finding finding = {0};
    Hit first = trace(layout, finding.notes).first;
    finding.is_hit = first.found;
    finding.verdict = first.found ? "Bounce" : "No bounce";
    if (first.found)
        finding_remark(&finding, "It meets the edge %.0f%% of the way along its move", 100 * first.time);
    return finding;
}

static void draw(const Lens *lens, const Layout *layout, int rule, const Finding *finding) {
    (void)rule, (void)finding;
    Path path = trace(layout, NULL);
    LabPiece mover = layout->pieces[MOVER];
    lens_shape(lens, piece_shape(&layout->pieces[SCREEN]), COLOUR_OBSTACLE, 0.08);
    lens_dashes(lens, path.places[1], layout_place(layout, MOTION), COLOUR_YELLOW);
    lens_piece(lens, mover, COLOUR_MOVER);
    for (int leg = 0; leg < path.legs; leg++) {
        Vec2 end = path.places[leg + 1];
        lens_arrow(lens, path.places[leg], end, leg == 0 ? COLOUR_YELLOW : COLOUR_WHITE);
        lens_dashed_box(lens, box_around(end, mover.half), COLOUR_MOVER);
        double share = fmod(layout->frame, STOP_FRAMES) / RESTING_FRAMES - path.times[leg];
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
    {.at = {-40, 12}, .arrow = {60, -44}},
    {.at = {-30, -12}, .arrow = {46, 20}},
    {.at = {-6, -12}, .arrow = {-62, 44}},
};

const Page PAGE_SCREEN_EDGE = {
    .title = "Screen edges",
    .caption = "Test each axis alone. At an edge, reverse the speed along that axis, and leave the other.",
    .rules = {{"Each axis alone", .code = &EXCERPT_SCREEN_EDGE}},
    .column_width = 58,
    .zoom = 2,
    .layout.pieces = {{FORM_BOX, "box", .half = {5, 5}},
                      {FORM_BOX, "screen", .half = {48, 26}},
                      {FORM_ARROW, .name = "arrow"}},
    .stops = STOPS,
    .stop_count = COUNT_OF(STOPS),
    .judge = judge,
    .draw = draw,
};
