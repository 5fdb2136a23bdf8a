/* The ball on the paddle's three parts: bouncing after the overlap, beside bouncing before it. */
#include "screens/labs/collision/faulty_tests.h"
#include "screens/labs/collision/page.h"

enum { BALL, PADDLE, STEP };
enum { AFTER, BEFORE };
enum { FRAMES = 12 };

#define BACK_OFF 1e-6

typedef struct {
    Vec2 places[FRAMES + 1]; /* where each frame draws the ball */
    int bounce_frame;        /* 0 for none */
    Vec2 turn;               /* where it first turned, */
    Vec2 normal;             /* off which face, */
    Vec2 leaving;            /* and with what step */
} Flight;

static Body paddle_of(const Props *props, const Layout *layout) {
    return props_body(props, PROP_PADDLE, layout->pieces[PADDLE].at);
}

/* Gives the contact, and where the ball was at that instant. */
static Hit bounce_before(Body *ball, Vec2 *step, Body paddle, Vec2 *turn) {
    Hit hit = body_sweep(*ball, *step, paddle);
    if (hit.found) {
        *turn = vec2_advance(ball->at, *step, hit.time);
        ball->at = vec2_advance(*turn, hit.normal, BACK_OFF);
        if (vec2_dot(*step, hit.normal) < 0) *step = vec2_reflect(*step, hit.normal);
    }
    ball->at = vec2_advance(ball->at, *step, hit.found ? 1 - hit.time : 1);
    return hit;
}

static Flight fly(const Props *props, const Layout *layout, int rule) {
    Shape circle = shape_circle(vec2(0, 0), layout->pieces[BALL].half.x);
    Compound shape = compound_of(&circle, 1);
    Body ball = {.compound = &shape, .at = layout->pieces[BALL].at};
    Body paddle = paddle_of(props, layout);
    Vec2 step = layout->pieces[STEP].at;
    Flight flight = {.places = {ball.at}};
    for (int frame = 1; frame <= FRAMES; frame++) {
        Hit hit = {0};
        Vec2 turn = ball.at;
        if (rule == BEFORE) {
            hit = bounce_before(&ball, &step, paddle, &turn);
        } else {
            faulty_bounce_after(&ball, &step, paddle);
            hit.found = body_overlap(ball, paddle);
            turn = ball.at;
        }
        flight.places[frame] = ball.at;
        if (!hit.found || flight.bounce_frame > 0) continue;
        flight.bounce_frame = frame;
        flight.turn = turn;
        flight.normal = hit.normal;
        flight.leaving = step;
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
    return part_under(paddle, at, scalar_max(radius - BACK_OFF, 0)) != NULL;
}

static Finding judge(const Props *props, const Layout *layout, int rule) {
    Flight flight = fly(props, layout, rule);
    int sunk = 0;
    for (int frame = 1; frame <= FRAMES; frame++)
        sunk += is_sunk(paddle_of(props, layout), flight.places[frame], layout->pieces[BALL].half.x);

    Finding finding = {.is_hit = flight.bounce_frame > 0};
    bool tunnels = !finding.is_hit && fly(props, layout, BEFORE).bounce_frame > 0;
    finding.is_wrong = rule == AFTER && (sunk > 0 || tunnels);
    finding.verdict = sunk > 1 ? "Stuck" : sunk == 1 ? "Sunk in" : finding.is_hit ? "Clean bounce" : "Miss";
    if (is_sunk(paddle_of(props, layout), flight.places[0], layout->pieces[BALL].half.x))
        finding = (Finding){.is_hit = true, .verdict = "Starts inside"};
    finding_add(&finding, "Frames drawn in the paddle\t%d", sunk);
    if (finding.is_hit)
        finding_add(&finding, "Step %g, %g becomes\t%.1f, %.1f", layout->pieces[STEP].at.x,
                    layout->pieces[STEP].at.y, flight.leaving.x, flight.leaving.y);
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
    Flight flight = fly(lens->props, layout, rule);
    Body paddle = paddle_of(lens->props, layout);
    Piece ball = layout->pieces[BALL];
    double radius = ball.half.x;
    bool has_contact = rule == BEFORE && finding->is_hit;
    draw_paddle(lens, layout, has_contact ? part_under(paddle, flight.turn, radius + BACK_OFF) : NULL);

    for (int frame = 0; frame <= FRAMES; frame++) {
        Vec2 at = flight.places[frame];
        Vec2 before = flight.places[int_max(frame - 1, 0)];
        Vec2 via = frame > 0 && frame == flight.bounce_frame ? flight.turn : at;
        lens_dashes(lens, before, via, COLOUR_SILVER);
        lens_dashes(lens, via, at, COLOUR_SILVER);
        bool sunk = is_sunk(paddle, at, radius);
        lens_shape(lens, shape_circle(at, radius), sunk ? COLOUR_YELLOW : colour_faded(COLOUR_MOVER, 0.6),
                   sunk ? 0.8 : 0.15);
    }
    lens_arrow(lens, ball.at, layout_place(layout, STEP), COLOUR_YELLOW);
    ball.at = flight.places[(int)(layout->phase * FRAMES)];
    lens_piece(lens, ball, COLOUR_WHITE);
    if (has_contact) {
        Vec2 contact = vec2_advance(flight.turn, flight.normal, -radius);
        lens_arrow(lens, contact, vec2_advance(contact, flight.normal, 14), COLOUR_WHITE);
        lens_spark(lens, contact);
    } else if (finding->is_hit && finding->is_wrong) {
        lens_label(lens, vec2(body_bounds(paddle).max.x + 12, flight.turn.y), COLOUR_YELLOW, "inside");
    }
}

static const Stop STOPS[] = {
    {.at = {-44, -20}, .arrow = {10, 3}},
    {.at = {-43, -25}, .arrow = {10, 1}},
    {.at = {-43, 14}, .arrow = {10, 1}},
};

const Page PAGE_LOOK_AHEAD = {
    .title = "Look ahead",
    .caption =
        "Move first and test later, and the ball is drawn inside the paddle. Look ahead, and it turns at "
        "the very contact, off the box or the round end that it meets.",
    .rules = {"Bounce after", "Bounce before"},
    .zoom = 2,
    .layout.pieces = {{FORM_CIRCLE, "ball", .half = {4, 4}, .prop = PROP_BALL},
                      {FORM_SPRITE, "paddle", {22, 0}, .prop = PROP_PADDLE},
                      {FORM_ARROW, .name = "step"}},
    .stops = STOPS,
    .stop_count = COUNT_OF(STOPS),
    .judge = judge,
    .draw = draw,
};
