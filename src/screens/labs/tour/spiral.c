#include "screens/labs/tour/spiral.h"

#include "screens/labs/tour/tour_scene.h"

extern const Excerpt EXCERPT_NO_LIMIT, EXCERPT_LIMIT;

#define STEP_SECONDS 0.010
#define STEP_COST 0.015

enum { SHOWN_SECONDS = 8, MARGIN = 18, BLOCK_HEIGHT = 12 };

SlowMachine slow_machine_start(void) {
    return (SlowMachine){.frame_time = 0.045};
}

static int steps_without_limit(SlowMachine *machine, double frame_time, double dt, Notes *notes) {
    double accumulator = machine->accumulator;
    /* Excerpt NO_LIMIT */
    accumulator += frame_time;
    NOTE(notes, "adds %.0f ms", 1000 * frame_time);
    int steps = (int)(accumulator / dt);
    NOTE(notes, "%d steps", steps);
    /* End of excerpt */
    machine->accumulator = accumulator - steps * dt;
    return steps;
}

static int steps_with_limit(SlowMachine *machine, double frame_time, double dt, Notes *notes) {
    double accumulator = machine->accumulator;
    /* Excerpt LIMIT */
    accumulator += fmin(frame_time, 0.1);
    NOTE(notes, "adds %.0f ms", 1000 * (accumulator - machine->accumulator));
    int steps = (int)(accumulator / dt);
    NOTE(notes, "%d steps", steps);
    /* End of excerpt */
    machine->accumulator = accumulator - steps * dt;
    return steps;
}

void slow_machine_frame(SlowMachine *machine, bool has_limit, Notes *notes) {
    int steps = (has_limit ? steps_with_limit : steps_without_limit)(machine, machine->frame_time,
                                                                     STEP_SECONDS, notes);
    machine->frame_time = steps * STEP_COST;
}

static double x_of(Box row, double seconds) {
    return floor(scalar_lerp(row.min.x + MARGIN, row.max.x - MARGIN, seconds / SHOWN_SECONDS));
}

/* A block for each frame, as wide as it was long. The ship is where the last finished frame drew it. */
static void run_row(const TourView *view, const Box *row, bool has_limit, Notes *notes) {
    double now = fmin(in_seconds(view->now), SHOWN_SECONDS);
    SlowMachine machine = slow_machine_start();
    Colour colour = has_limit ? COLOUR_RIGHT : COLOUR_WRONG;
    double began = 0;
    for (;; began += machine.frame_time) {
        slow_machine_frame(&machine, has_limit, notes);
        double end = fmin(began + machine.frame_time, now);
        if (row)
            canvas_fill(&view->ui->canvas,
                        (Box){{x_of(*row, began), row->max.y - 2 - BLOCK_HEIGHT},
                              {x_of(*row, end) - 1, row->max.y - 2}},
                        colour_faded(colour, end < now ? 0.9 : 0.45));
        if (end >= now) break;
    }
    if (!row) return;
    tour_draw_ship(view, vec2(x_of(*row, began * STEP_SECONDS / STEP_COST), row->max.y - BLOCK_HEIGHT - 15),
                   1);
    char text[48];
    snprintf(text, sizeof text, "This frame takes %.0f ms", 1000 * machine.frame_time);
    tour_draw_row_name(view, *row, has_limit ? "Longest frame: 0.1 s" : "No limit", colour, text);
}

static void draw(const TourView *view) {
    CodePanel panel = {.parts = {{{{&EXCERPT_NO_LIMIT}}, "No limit", .is_faulty = true},
                                 {{{&EXCERPT_LIMIT}}, .tag = "Limit"}},
                       .heading = "A step of 10 ms takes this machine 15 ms. Each block above is one frame.",
                       .column_width = 70,
                       .room = 64};
    for (int i = 0; i < 2; i++)
        run_row(view, NULL, i == 1, panel.parts[i].notes);
    Box sky = tour_draw_code_and_sky(view, &panel);
    for (int i = 0; i < 2; i++) {
        Box row = tour_row(sky, i, 2);
        run_row(view, &row, i == 1, NULL);
    }
}

const TourScene SCENE_SPIRAL = {draw, SECOND / 4, (SHOWN_SECONDS + 3) * SECOND};
