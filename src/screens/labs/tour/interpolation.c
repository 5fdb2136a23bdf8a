/* One ship drawn at its latest step, and drawn between its last two. The steps are very long, so that it
 * shows. */
#include "screens/labs/timing/methods.h"
#include "screens/labs/tour/tour_scene.h"

enum { OFF, ON, STEPS_A_SECOND = 2, SPEED = 100, SECONDS = 4, START = 30 };

static void draw_row(const TourView *view, Box row, const Stepped *ship, double drawn, int way) {
    const Ui *ui = view->ui;
    double y = row.min.y + 34;
    double left = row.min.x + START;
    for (int step = 0; step <= SECONDS * STEPS_A_SECOND; step++)
        canvas_fill(&ui->canvas, box_at(left + step * SPEED * ship->dt, y + 12, 1, 5), COLOUR_STEEL);
    if (way == ON) {
        tour_draw_ship(view, vec2(left + ship->previous, y), 0.25);
        tour_draw_ship(view, vec2(left + ship->x, y), 0.25);
    }
    tour_draw_ship(view, vec2(left + drawn, y), 1);
    Style style = {FONT_TEXT, COLOUR_YELLOW, ALIGN_CENTRE};
    ui_text(ui, style, vec2(left + ship->x, y + 19), "x");
    if (way == ON && ship->previous < ship->x)
        ui_text(ui, style, vec2(left + ship->previous, y + 19), "previous");
    tour_draw_row_name(view, row, way == ON ? "Interpolation on" : "Interpolation off",
                       way == ON ? COLOUR_RIGHT : COLOUR_ORANGE, way == ON ? "Smooth" : "It jumps");
}

static void draw(const TourView *view) {
    Stepped ship = {.dt = 1.0 / STEPS_A_SECOND};
    move_in_fixed_steps(&ship, SPEED, in_seconds(view->now), NULL);
    CodePanel panel = {.parts = {[OFF] = {{{&EXCERPT_LATEST_STEP}}, "Off", .is_faulty = true},
                                 [ON] = {{{&EXCERPT_INTERPOLATE}}, .tag = "On"}},
                       .heading = "Two steps a second here, so that it shows. The game takes 120.",
                       .column_width = 64};
    double drawn[] = {place_at_latest_step(&ship, panel.parts[OFF].notes),
                      place_between_steps(&ship, panel.parts[ON].notes)};
    Box sky = tour_draw_code_and_sky(view, &panel);
    for (int way = OFF; way <= ON; way++)
        draw_row(view, tour_row(sky, way, 2), &ship, drawn[way], way);
}

const TourScene SCENE_INTERPOLATION = {draw, SECOND / 10, SECONDS *SECOND + SECOND / STEPS_A_SECOND - 1};
