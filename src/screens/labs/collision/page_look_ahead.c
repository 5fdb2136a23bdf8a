/* The ball on the paddle's three parts: bouncing after the overlap, beside bouncing before it. */
#include "screens/labs/collision/page.h"

extern const Excerpt EXCERPT_BOUNCE_AFTER, EXCERPT_BOUNCE_BEFORE;

enum { BALL, PADDLE, STEP };
enum { AFTER, BEFORE };
enum { FRAMES = RESTING_FRAMES };

#define HAIR 1e-6 /* a ball that only touches is not inside */

typedef struct {
    Vec2 places[FRAMES + 1]; /* where each frame draws the ball */
    int bounce_frame;        /* 0 for none */
    Vec2 turn;               /* where it first turned, */
    Vec2 normal;             /* and off which face */
} Flight;

static Body paddle_of(const Props *props, const Layout *layout) {
    return props_body(props, PROP_PADDLE, layout->pieces[PADDLE].at);
}

/* Wrong: the ball is drawn inside the paddle, and may stick there. */
static Hit bounce_after(Body *flying, Vec2 *velocity, Body paddle, Notes *notes) {
    Body ball = *flying;
    Vec2 step = *velocity;
    /* Excerpt BOUNCE_AFTER */
    ball.at = vec2_add(ball.at, step);
    NOTE(notes, "x = %.1f", ball.at.x);
    if (body_overlap(ball, paddle)) step.x = -step.x;
    NOTE(notes, "%.1f, %.1f", step.x, step.y);
    /* End of excerpt */
    *flying = ball;
    *velocity = step;
    return (Hit){.found = body_overlap(ball, paddle), .time = 1};
}

/* A ball that is already leaving is left to leave. */
static Vec2 reflect_if_inwards(Vec2 step, Vec2 normal) {
    return vec2_dot(step, normal) < 0 ? vec2_reflect(step, normal) : step;
}

/* A miss has a time and a normal of 0, so the last line then makes the whole move. */
static Hit bounce_before(Body *flying, Vec2 *velocity, Body paddle, Notes *notes) {
    Body ball = *flying;
    Vec2 step = *velocity;
    /* Excerpt BOUNCE_BEFORE */
    Hit hit = body_sweep(ball, step, paddle);
    NOTE(notes, "time = %.2f", hit.time);
    ball.at = vec2_advance(ball.at, step, hit.time);
    NOTE(notes, "x = %.1f", ball.at.x);
    step = reflect_if_inwards(step, hit.normal);
    NOTE(notes, "%.1f, %.1f", step.x, step.y);
    ball.at = vec2_advance(ball.at, step, 1 - hit.time);
    NOTE(notes, "x = %.1f", ball.at.x);
    /* End of excerpt */
    *flying = ball;
    *velocity = step;
    return hit;
}

static int frame_shown(const Layout *layout) {
    return int_min((int)fmod(layout->frame, STOP_FRAMES), FRAMES);
}

/* The notes are of the frame that is shown, and then stay at the bounce. */
static Flight fly(const Props *props, const Layout *layout, int rule, Notes *notes) {
    Shape circle = shape_circle(vec2(0, 0), layout->pieces[BALL].half.x);
    Compound shape = compound_of(&circle, 1);
    Body ball = {.compound = &shape, .at = layout->pieces[BALL].at};
    Vec2 step = layout->pieces[STEP].at;
    Flight flight = {.places = {ball.at}};
    for (int frame = 1; frame <= FRAMES; frame++) {
        bool is_noted = frame <= frame_shown(layout) && flight.bounce_frame == 0;
        Hit hit = (rule == AFTER ? bounce_after : bounce_before)(&ball, &step, paddle_of(props, layout),
                                                                 is_noted ? notes : NULL);
        flight.places[frame] = ball.at;
        if (!hit.found || flight.bounce_frame > 0) continue;
        flight.bounce_frame = frame;
        flight.turn = vec2_advance(flight.places[frame - 1], layout->pieces[STEP].at, hit.time);
        flight.normal = hit.normal;
    }
    return flight;
}

/* The first part that a ball of this radius overlaps, or NULL. */
static const Shape *part_under(Body paddle, Vec2 at, double radius) {
    const Compound *compound = paddle.compound;
    for (const Shape *part = compound->parts; part < compound->parts + compound->count; part++)
        if (shape_overlap(shape_circle(at, radius), shape_moved(*part, paddle.at))) return part;
    return NULL;
}

static bool is_sunk(Body paddle, Vec2 at, double radius) {
    return part_under(paddle, at, scalar_max(radius - HAIR, 0)) != NULL;
}

static Finding judge(const Props *props, const Layout *layout, int rule) {
    Body paddle = paddle_of(props, layout);
    double radius = layout->pieces[BALL].half.x;
    Finding finding = {0};
    Flight flight = fly(props, layout, rule, finding.notes);
    int sunk = 0;
    for (int frame = 1; frame <= FRAMES; frame++)
        sunk += is_sunk(paddle, flight.places[frame], radius);

    finding.is_hit = flight.bounce_frame > 0;
    if (is_sunk(paddle, flight.places[0], radius)) {
        finding.verdict = "Starts inside";
    } else {
        finding.is_wrong = sunk > 0 || (!finding.is_hit && fly(props, layout, BEFORE, NULL).bounce_frame > 0);
        finding.verdict = sunk > 1 ? "Stuck" : sunk == 1 ? "Sunk in" : finding.is_hit ? "Bounce" : NULL;
    }
    if (sunk > 0) finding_remark(&finding, "Drawn inside for %d frame%s", sunk, sunk > 1 ? "s" : "");
    return finding;
}

static void draw_paddle(const Lens *lens, const Layout *layout, const Shape *met) {
    Body paddle = paddle_of(lens->props, layout);
    lens_piece(lens, layout->pieces[PADDLE], COLOUR_OBSTACLE);
    for (int i = 0; i < paddle.compound->count; i++)
        lens_shape(lens, shape_moved(paddle.compound->parts[i], paddle.at), COLOUR_OBSTACLE, 0);
    if (!met) return;
    Box bounds = shape_bounds(shape_moved(*met, paddle.at));
    lens_shape(lens, shape_moved(*met, paddle.at), COLOUR_WHITE, 0.3);
    lens_label(lens, vec2(bounds.max.x + 11, (bounds.min.y + bounds.max.y) / 2), COLOUR_WHITE, "%s",
               met->kind == SHAPE_BOX ? "box" : "circle");
}

static void draw(const Lens *lens, const Layout *layout, int rule, const Finding *finding) {
    Flight flight = fly(lens->props, layout, rule, NULL);
    Body paddle = paddle_of(lens->props, layout);
    LabPiece ball = layout->pieces[BALL];
    double radius = ball.half.x;
    bool has_contact = rule == BEFORE && finding->is_hit;
    draw_paddle(lens, layout, has_contact ? part_under(paddle, flight.turn, radius + HAIR) : NULL);

    for (int frame = 0; frame <= FRAMES; frame++) {
        Vec2 at = flight.places[frame];
        Vec2 before = flight.places[int_max(frame - 1, 0)];
        Vec2 via = frame > 0 && frame == flight.bounce_frame ? flight.turn : at;
        lens_dashes(lens, before, via, COLOUR_SILVER);
        lens_dashes(lens, via, at, COLOUR_SILVER);
        bool sunk = is_sunk(paddle, at, radius);
        lens_shape(lens, shape_circle(at, radius), sunk ? COLOUR_WRONG : colour_faded(COLOUR_MOVER, 0.6),
                   sunk ? 0.8 : 0.15);
    }
    lens_arrow(lens, ball.at, layout_place(layout, STEP), COLOUR_YELLOW);
    ball.at = flight.places[frame_shown(layout)];
    lens_piece(lens, ball, COLOUR_WHITE);
    if (has_contact) {
        Vec2 contact = vec2_advance(flight.turn, flight.normal, -radius);
        lens_arrow(lens, contact, vec2_advance(contact, flight.normal, 14), COLOUR_WHITE);
        lens_spark(lens, contact);
    }
}

static const Stop STOPS[] = {
    {.at = {-47, -12}, .arrow = {10, 2}},
    {.at = {-47, -8}, .arrow = {10, -3}},
    {.at = {-47, 3}, .arrow = {10, 4}},
};

const Page PAGE_LOOK_AHEAD = {
    .title = "Bouncing",
    .caption = "Move first, and the ball sinks in. Look ahead: go to the contact, turn, and use the rest of "
               "the step.",
    .rules = {[AFTER] = {"Bounce after", &EXCERPT_BOUNCE_AFTER, "After", true},
              [BEFORE] = {"Look ahead", &EXCERPT_BOUNCE_BEFORE, "Ahead", false}},
    .column_width = 60,
    .zoom = 2,
    .layout.pieces = {{FORM_CIRCLE, "ball", .half = {4, 4}, .prop = PROP_BALL},
                      {FORM_SPRITE, "paddle", {8, 0}, .prop = PROP_PADDLE},
                      {FORM_ARROW, .name = "step"}},
    .stops = STOPS,
    .stop_count = COUNT_OF(STOPS),
    .judge = judge,
    .draw = draw,
};
