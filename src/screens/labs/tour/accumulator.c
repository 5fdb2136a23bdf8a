/* The accumulator in slow motion: uneven frames pay time in, and equal steps take it out. The numbers are
 * round, so that a class can do the sums. */
#include "screens/labs/timing/methods.h"
#include "screens/labs/tour/tour_scene.h"

enum { STEP_MS = 10, SHOWN_MS = 100, SPEED = 100, BLOCK_HEIGHT = 26, MARGIN = 8 };

#define SHOWN_FOR (2 * SECOND) /* each frame */

static const int FRAME_MS[] = {14, 23, 16, 4, 27, 11};

static Box block_of(Box row, double from_ms, double to_ms) {
    double left = row.min.x + MARGIN, right = row.max.x - MARGIN;
    return (Box){{floor(scalar_lerp(left, right, from_ms / SHOWN_MS)), row.min.y + 19},
                 {floor(scalar_lerp(left, right, to_ms / SHOWN_MS)) - 1, row.min.y + 19 + BLOCK_HEIGHT}};
}

static void draw_block(const Ui *ui, Box block, Colour colour, double opacity, long ms) {
    canvas_fill(&ui->canvas, block, colour_faded(colour, opacity));
    ui_text(ui, (Style){FONT_HEADING, opacity > 0.2 ? COLOUR_WHITE : COLOUR_STEEL, ALIGN_CENTRE},
            vec2(floor((block.min.x + block.max.x) / 2), block.min.y + 8), "%ld", ms);
}

/* What is left over part fills the outline of a step that is yet to come. */
static void draw_left_over(const Ui *ui, Box row, double from_ms, double ms) {
    Box step = block_of(row, from_ms, from_ms + STEP_MS);
    Box rest = block_of(row, from_ms, from_ms + ms);
    canvas_fill(&ui->canvas, step, COLOUR_YELLOW);
    canvas_fill(&ui->canvas, (Box){{rest.max.x, step.min.y + 1}, vec2_sub(step.max, vec2(1, 1))}, COLOUR_INK);
}

static void draw(const TourView *view) {
    int latest = int_min((int)(view->now / SHOWN_FOR), COUNT_OF(FRAME_MS) - 1);
    CodePanel panel = {.parts = {{.code = {{&EXCERPT_FIXED_STEP}}}}, .column_width = 100};
    Stepped ship = {.dt = STEP_MS / 1000.0};
    double before = 0;
    for (int i = 0; i <= latest; i++) {
        before = ship.x;
        move_in_fixed_steps(&ship, SPEED, FRAME_MS[i] / 1000.0, i == latest ? panel.parts[0].notes : NULL);
    }
    int steps = (int)lround(ship.x / (SPEED * ship.dt));
    int steps_before = (int)lround(before / (SPEED * ship.dt));

    Box sky = tour_draw_code_and_sky(view, &panel);
    Box frames_row = tour_row(sky, 0, 2), steps_row = tour_row(sky, 1, 2);
    for (int i = 0, ms = 0; i < COUNT_OF(FRAME_MS); ms += FRAME_MS[i++])
        draw_block(view->ui, block_of(frames_row, ms, ms + FRAME_MS[i]), COLOUR_TEAL,
                   i == latest  ? 1
                   : i < latest ? 0.4
                                : 0.1,
                   FRAME_MS[i]);
    for (int i = 0; i < steps; i++)
        draw_block(view->ui, block_of(steps_row, i * STEP_MS, (i + 1) * STEP_MS), COLOUR_VIOLET,
                   i >= steps_before ? 0.7 : 0.3, STEP_MS);
    draw_left_over(view->ui, steps_row, steps * STEP_MS, 1000 * ship.accumulator);

    char text[64];
    snprintf(text, sizeof text, "This one took %d ms", FRAME_MS[latest]);
    tour_draw_row_name(view, frames_row, "Frames", COLOUR_CYAN, text);
    snprintf(text, sizeof text, "%d taken, and %.0f ms left over", steps - steps_before,
             1000 * ship.accumulator);
    tour_draw_row_name(view, steps_row, "Steps", COLOUR_YELLOW, text);
}

const TourScene SCENE_ACCUMULATOR = {draw, SHOWN_FOR, (COUNT_OF(FRAME_MS) + 1) * SHOWN_FOR};
