/* A shot that tunnels, beside one that is swept. */
#include "screens/labs/collision/faulty_tests.h"
#include "screens/labs/collision/page.h"

enum { SHOT, WALL, STEP };
enum { SAMPLED, SWEPT };
enum { RANGE = 110, FRAME_LIMIT = 40 };

typedef struct {
    int frames; /* until it hits, or is spent */
    Hit hit;    /* in the last of them */
} Flight;

static Flight fly(const Layout *layout, int rule) {
    Shape shot = piece_shape(&layout->pieces[SHOT]);
    Shape wall = piece_shape(&layout->pieces[WALL]);
    Vec2 step = layout->pieces[STEP].at;
    int frames = (int)ceil(scalar_min(RANGE / scalar_max(vec2_length(step), 1), FRAME_LIMIT));
    if (rule == SAMPLED) {
        int frame = faulty_first_overlap(shot, step, frames, wall);
        return frame > 0 ? (Flight){frame, {.found = true, .time = 1}} : (Flight){.frames = frames};
    }
    for (int frame = 0; frame < frames; frame++) {
        Hit hit = shape_sweep(shape_moved(shot, vec2_scale(step, frame)), step, wall);
        if (hit.found) return (Flight){frame + 1, hit};
    }
    return (Flight){.frames = frames};
}

static Finding judge(const Props *props, const Layout *layout, int rule) {
    (void)props;
    Flight flight = fly(layout, rule);
    Finding finding = {.is_hit = flight.hit.found, .verdict = flight.hit.found ? "Hit" : "Miss"};
    finding.is_wrong = !flight.hit.found && fly(layout, SWEPT).hit.found;
    if (rule == SAMPLED) {
        finding_add(&finding, "Step in a frame\t%.0f px", vec2_length(layout->pieces[STEP].at));
        finding_add(&finding, "Wall and shot together\t%g px",
                    2 * (layout->pieces[WALL].half.x + layout->pieces[SHOT].half.x));
    } else if (flight.hit.found) {
        finding_add(&finding, "Contact\t%.2f through frame %d", flight.hit.time, flight.frames);
        finding_add(&finding, "Normal\t%.2f, %.2f", flight.hit.normal.x + 0.0, flight.hit.normal.y + 0.0);
    } else {
        finding_add(&finding, "Paths swept\t%d", flight.frames);
        finding_add(&finding, "Contact\tnone");
    }
    return finding;
}

static void draw_swept_path(const Lens *lens, const Piece *shot, Vec2 end) {
    Vec2 along = vec2_unit(vec2_sub(end, shot->at), vec2(1, 0));
    for (int side = -1; side <= 1; side += 2) {
        Vec2 offset = vec2_scale(vec2(-along.y, along.x), side * shot->half.x);
        lens_line(lens, vec2_add(shot->at, offset), vec2_add(end, offset), COLOUR_MOVER);
    }
}

static void draw(const Lens *lens, const Layout *layout, int rule, const Finding *finding) {
    Flight flight = fly(layout, rule);
    const Piece *wall = &layout->pieces[WALL];
    Piece shot = layout->pieces[SHOT];
    Vec2 start = shot.at;
    Vec2 step = layout->pieces[STEP].at;
    double last = flight.hit.found ? flight.frames - 1 + flight.hit.time : flight.frames;
    Vec2 end = vec2_advance(start, step, last);

    lens_piece(lens, *wall, COLOUR_OBSTACLE);
    if (rule == SWEPT) draw_swept_path(lens, &shot, end);
    for (int frame = 0; frame <= flight.frames; frame++) {
        shot.at = vec2_advance(start, step, scalar_min(frame, last));
        lens_shape(lens, piece_shape(&shot), colour_faded(COLOUR_MOVER, 0.8), 0.3);
        if (vec2_length(step) >= 9 && frame <= last && box_contains(lens_field(lens), shot.at))
            lens_label(lens, vec2(shot.at.x, shot.at.y + shot.half.x + 6), COLOUR_SILVER, "%d", frame);
    }
    lens_arrow(lens, start, vec2_add(start, step), COLOUR_YELLOW);

    /* Both panes keep the same clock, so that the two shots fly together. */
    double frame = floor(layout->phase * (fly(layout, SAMPLED).frames + 1));
    shot.at = vec2_advance(start, step, scalar_min(frame, last));
    lens_piece(lens, shot, COLOUR_WHITE);
    if (flight.hit.found) lens_spark(lens, vec2_advance(end, flight.hit.normal, -shot.half.x));
    if (finding->is_wrong)
        lens_label(lens, vec2(wall->at.x, wall->at.y - wall->half.y - 7), COLOUR_YELLOW, "jumped right over");
}

static const Stop STOPS[] = {
    {.at = {-46, 0}, .arrow = {25, 0}},
    {.at = {-46, 0}, .arrow = {8, 0}},
    {.at = {-46, 8}, .arrow = {44, -7}},
    {.at = {-46, -6}, .arrow = {20, 2}},
};

const Page PAGE_SWEEP = {
    .title = "Sweep",
    .caption =
        "A shot tested only where it lands can jump a thin wall. A sweep finds the first contact along "
        "the whole path, so nothing tunnels at any speed.",
    .rules = {"Test each frame", "Sweep the path"},
    .zoom = 2,
    .layout.pieces = {{FORM_CIRCLE, "shot", .half = {3, 3}, .prop = PROP_SHOT},
                      {FORM_BOX, "wall", {16, 2}, .half = {2, 20}},
                      {FORM_ARROW, .name = "step"}},
    .stops = STOPS,
    .stop_count = COUNT_OF(STOPS),
    .judge = judge,
    .draw = draw,
};
