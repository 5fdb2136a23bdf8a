#include "screens/labs/tour/accumulator.h"

#include "run/virtual_clock.h"
#include "timing/stepper.h"

#define SHOWN_SECONDS 0.1
#define SLOWDOWN 120
#define JITTER 0.6

enum { FRAMES_Y = 24, STEPS_Y = 76, PICTURE_Y = 140, BLOCK_HEIGHT = 24, MARGIN = 18 };

/* The axis is in steps, and runs from left to right across the box. */
static double x_of(Box box, double steps) {
    return floor(
        scalar_lerp(box.min.x + MARGIN, box.max.x - MARGIN, steps / (SHOWN_SECONDS * STEPS_PER_SECOND)));
}

static double steps_in(Ticks ticks) {
    return ticks_to_seconds(ticks * STEPS_PER_SECOND, VIRTUAL_FREQUENCY);
}

static Box draw_block(const Ui *ui, Box box, int y, double from, double to, Colour colour) {
    Box block = {{x_of(box, from), box.min.y + y}, {x_of(box, to) - 1, box.min.y + y + BLOCK_HEIGHT}};
    double width = block.max.x - block.min.x;
    canvas_fill(&ui->canvas, block, colour_faded(colour, 0.45));
    canvas_fill(&ui->canvas, box_at(block.min.x, block.min.y, width, 2), colour);
    canvas_fill(&ui->canvas, box_at(block.min.x, block.max.y - 1, width, 1), COLOUR_INK);
    return block;
}

static void draw_length(const Ui *ui, Box block, double seconds) {
    ui_text(ui, (Style){FONT_TEXT, COLOUR_WHITE, ALIGN_CENTRE},
            vec2(floor((block.min.x + block.max.x) / 2), block.min.y + 9), "%.1f", seconds * 1000);
}

static void draw_row_name(const Ui *ui, Box box, int y, Colour colour, const char *name, const char *about) {
    Vec2 at = vec2(box.min.x + MARGIN, box.min.y + y - 15);
    at.x += 8 + ui_text(ui, (Style){FONT_HEADING, colour, ALIGN_LEFT}, at, "%s", name);
    ui_text(ui, (Style){FONT_TEXT, COLOUR_SILVER, ALIGN_LEFT}, vec2(at.x, at.y + 3), "%s", about);
}

static void draw_picture(const LabLevel *lab_level, const Ui *ui, Box box, int steps, double blend) {
    double y = box.min.y + PICTURE_Y + 10;
    for (int step = 0; step <= steps; step++)
        canvas_fill(&ui->canvas, box_at(x_of(box, step) - 1, y + 11, 2, 5),
                    step >= steps - 1 ? COLOUR_VIOLET : COLOUR_SLATE);
    if (steps == 0) return;
    lab_level_draw_ship(lab_level, ui, vec2(x_of(box, steps - 1), y), 0, 0.35);
    lab_level_draw_ship(lab_level, ui, vec2(x_of(box, steps), y), 0, 0.35);
    double x = x_of(box, steps - 1 + blend);
    lab_level_draw_ship(lab_level, ui, vec2(x, y), 0, 1);
    ui_text(ui, (Style){FONT_TEXT, COLOUR_YELLOW, ALIGN_CENTRE}, vec2(x, y + 19), "%.0f%%", 100 * blend);
}

void accumulator_draw(const LabLevel *lab_level, const Ui *ui, Box box, double time) {
    double rounds = time / (SLOWDOWN * SHOWN_SECONDS);
    Ticks now = ticks_from_seconds(SHOWN_SECONDS * fmod(rounds, 1), VIRTUAL_FREQUENCY);
    VirtualClock clock =
        virtual_clock_start(ASSUMED_FPS, SHOWN_SECONDS, JITTER, (uint64_t)rounds, (Script){0});
    Stepper stepper = {.motion = MOTION_FIXED, .frequency = VIRTUAL_FREQUENCY};
    lab_level_draw_sky(lab_level, ui, box, 0.6);

    int steps = 0;
    Ticks then = 0;
    for (; virtual_clock_next(&clock) && clock.now <= now; then = clock.now) {
        draw_length(ui, draw_block(ui, box, FRAMES_Y, steps_in(then), steps_in(clock.now), COLOUR_CYAN),
                    ticks_to_seconds(clock.now - then, VIRTUAL_FREQUENCY));
        stepper_add_frame(&stepper, clock.now - then);
        for (TimeStep step; stepper_next(&stepper, &step); steps++)
            draw_length(ui, draw_block(ui, box, STEPS_Y, steps, steps + 1, COLOUR_VIOLET), step.seconds);
    }
    double blend = stepper_blend(&stepper);
    draw_block(ui, box, FRAMES_Y, steps_in(then), steps_in(now), COLOUR_STEEL);
    Box rest = draw_block(ui, box, STEPS_Y, steps, steps + blend, COLOUR_YELLOW);
    if (then > 0)
        ui_text(ui, (Style){FONT_TEXT, COLOUR_YELLOW, ALIGN_RIGHT},
                vec2(scalar_max(rest.max.x, box.min.x + 120), rest.max.y + 4), "%.0f%% of a step left over",
                100 * blend);
    draw_picture(lab_level, ui, box, steps, blend);

    draw_row_name(ui, box, FRAMES_Y, COLOUR_CYAN, "Frames", "take as long as they take (ms)");
    draw_row_name(ui, box, STEPS_Y, COLOUR_VIOLET, "Steps", "are all 1/120 s");
    draw_row_name(ui, box, PICTURE_Y, COLOUR_YELLOW, "Picture",
                  "goes that share of the way from one step to the next");
    ui_text(ui, (Style){FONT_SMALL, COLOUR_STEEL, ALIGN_RIGHT},
            vec2(box.max.x - MARGIN, box.min.y + FRAMES_Y - 10), "Slowed %d times", SLOWDOWN);
}
