/* A shot that tunnels, beside one that is swept. */
#include "screens/labs/collision/page.h"

extern const Excerpt EXCERPT_TUNNEL, EXCERPT_SWEEP;

enum { SHOT, WALL, STEP };
enum { SAMPLED, SWEPT };
enum { RANGE = 100, FRAME_LIMIT = 40 };

typedef struct {
    int frames; /* until it hits, or is spent */
    Hit hit;    /* in the last of them */
} Flight;

/* Wrong: it looks only where the shot lands. */
static Hit move_then_test(Shape *flying, Vec2 step, Shape wall, Notes *notes) {
    Shape shot = *flying;
    /* Excerpt TUNNEL */
    shot = shape_moved(shot, step);
    NOTE(notes, "x = %.0f", shot.circle.centre.x);
    bool hit = shape_overlap(shot, wall);
    NOTE(notes, "%s", true_or_false(hit));
    /* End of excerpt */
    *flying = shot;
    return (Hit){.found = hit, .time = 1};
}

static Hit sweep_then_move(Shape *flying, Vec2 step, Shape wall, Notes *notes) {
    Shape shot = *flying;
    /* Excerpt SWEEP */
    Hit hit = shape_sweep(shot, step, wall);
    NOTE(notes, "found: %s", true_or_false(hit.found));
    if (hit.found) step = vec2_scale(step, hit.time);
    NOTE(notes, "%.0f%% of the step", hit.found ? 100 * hit.time : 100);
    shot = shape_moved(shot, step);
    NOTE(notes, "x = %.0f", shot.circle.centre.x);
    /* End of excerpt */
    *flying = shot;
    return hit;
}

static int frames_in_range(const Layout *layout) {
    return (int)ceil(scalar_min(RANGE / scalar_max(vec2_length(layout->pieces[STEP].at), 1), FRAME_LIMIT));
}

/* Both panes keep the same clock, so that the two shots fly together. */
static int frame_shown(const Layout *layout) {
    return (int)fmod(layout->frame, int_max(frames_in_range(layout) + 2, STOP_FRAMES));
}

/* The notes are of the frame that is shown, or of the last. */
static Flight fly(const Layout *layout, int rule, Notes *notes) {
    Shape shot = piece_shape(&layout->pieces[SHOT]);
    Flight flight = {0};
    for (; !flight.hit.found && flight.frames < frames_in_range(layout); flight.frames++)
        flight.hit = (rule == SAMPLED ? move_then_test : sweep_then_move)(
            &shot, layout->pieces[STEP].at, piece_shape(&layout->pieces[WALL]),
            flight.frames < frame_shown(layout) ? notes : NULL);
    return flight;
}

static Finding judge(const Props *props, const Layout *layout, int rule) {
    (void)props;
    Finding finding = {0};
    Flight flight = fly(layout, rule, finding.notes);
    finding.is_hit = flight.hit.found;
    finding.is_wrong = !flight.hit.found && fly(layout, SWEPT, NULL).hit.found;
    if (finding.is_wrong)
        finding_remark(&finding, "At %.0f px a frame, it jumps the wall",
                       vec2_length(layout->pieces[STEP].at));
    else if (finding.is_hit)
        finding_remark(&finding, "It stops %s the wall, in frame %d", rule == SWEPT ? "at" : "inside",
                       flight.frames);
    return finding;
}

static void draw_swept_path(const Lens *lens, const LabPiece *shot, Vec2 end) {
    Vec2 along = vec2_unit(vec2_sub(end, shot->at), vec2(1, 0));
    for (int side = -1; side <= 1; side += 2) {
        Vec2 offset = vec2_scale(vec2(-along.y, along.x), side * shot->half.x);
        lens_line(lens, vec2_add(shot->at, offset), vec2_add(end, offset), COLOUR_MOVER);
    }
}

static void draw(const Lens *lens, const Layout *layout, int rule, const Finding *finding) {
    (void)finding;
    Flight flight = fly(layout, rule, NULL);
    const LabPiece *wall = &layout->pieces[WALL];
    LabPiece shot = layout->pieces[SHOT];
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

    shot.at = vec2_advance(start, step, scalar_min(frame_shown(layout), last));
    lens_piece(lens, shot, COLOUR_WHITE);
    if (flight.hit.found) lens_spark(lens, vec2_advance(end, flight.hit.normal, -shot.half.x));
}

static const Stop STOPS[] = {
    {.at = {-46, 0}, .arrow = {25, 0}},
    {.at = {-46, 0}, .arrow = {8, 0}},
    {.at = {-46, 6}, .arrow = {44, -7}},
    {.at = {-46, -6}, .arrow = {20, 2}},
};

const Page PAGE_SWEEP = {
    .title = "Tunnelling",
    .caption = "Test only where a fast shot lands, and it can jump a wall. A sweep tests its whole path.",
    .rules = {[SAMPLED] = {"Test where it lands", &EXCERPT_TUNNEL, "Lands", true},
              [SWEPT] = {"Sweep its path", &EXCERPT_SWEEP, "Sweep", false}},
    .column_width = 84,
    .zoom = 2,
    .layout.pieces = {{FORM_CIRCLE, "shot", .half = {3, 3}, .prop = PROP_SHOT},
                      {FORM_BOX, "wall", {16, 1}, .half = {2, 16}},
                      {FORM_ARROW, .name = "step"}},
    .stops = STOPS,
    .stop_count = COUNT_OF(STOPS),
    .judge = judge,
    .draw = draw,
};
