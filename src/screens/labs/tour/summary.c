#include "screens/labs/tour/summary.h"

#include "screens/labs/tour/tour_scene.h"

extern const Excerpt EXCERPT_WHOLE_LOOP;

enum { FPS = 72, COURT_WIDTH = 104, RADIUS = 5, LINE = 18 };

/* To each wall on the way, and on from there with what is left of the step. */
static Vec2 move_and_sweep(BallGame *game, Vec2 ball, double dt) {
    for (;;) {
        Vec2 move = vec2_scale(game->velocity, dt);
        Hit hit = box_sweep_within((Box){ball, ball}, move, game->court);
        if (!hit.found) return vec2_add(ball, move);
        ball = vec2_advance(ball, move, hit.time);
        game->velocity = vec2_reflect(game->velocity, hit.normal);
        dt *= 1 - hit.time;
    }
}

Vec2 ball_game_frame(BallGame *game, double frame_time, Notes *notes) {
    double dt = 1.0 / STEPS_PER_SECOND, accumulator = game->accumulator;
    Vec2 previous = game->previous, ball = game->ball;
    /* Excerpt WHOLE_LOOP */
    accumulator += fmin(frame_time, 0.25);
    NOTE(notes, "%.1f ms", 1000 * accumulator);
    while (accumulator >= dt) {
        NOTE(notes, "dt = %.1f ms", 1000 * dt);
        previous = ball;
        ball = move_and_sweep(game, ball, dt);
        NOTE(notes, "%.0f, %.0f", ball.x, ball.y);
        accumulator -= dt;
    }
    Vec2 drawn = vec2_lerp(previous, ball, accumulator / dt);
    NOTE(notes, "%.0f, %.0f", drawn.x, drawn.y);
    /* End of excerpt */
    *game = (BallGame){game->court, previous, ball, game->velocity, accumulator};
    return drawn;
}

static void draw_court(const Ui *ui, Box walls, Vec2 ball) {
    canvas_fill(&ui->canvas, box_grown(walls, 1), COLOUR_ORANGE);
    canvas_fill(&ui->canvas, walls, COLOUR_INK);
    for (int row = -RADIUS; row < RADIUS; row++) {
        double half = round(sqrt(RADIUS * RADIUS - (row + 0.5) * (row + 0.5)));
        canvas_fill(&ui->canvas, box_at(ball.x - half, ball.y + row, 2 * half, 1), COLOUR_YELLOW);
    }
}

static void draw(const TourView *view) {
    static const char *const lessons[] = {"Move by speed × time, not by frames", "Spend time in fixed steps",
                                          "Limit how long a frame may count", "Sweep whatever moves",
                                          "Draw between the last two steps"};
    CodePanel panel = {.parts = {{.code = {{&EXCERPT_WHOLE_LOOP}}}}, .column_width = 60, .room = 98};
    Box room = box_grown(code_panel_room_above(&panel, view->box), -8);
    Box walls = {{room.max.x - COURT_WIDTH, room.min.y}, room.max};
    Vec2 size = vec2_sub(walls.max, walls.min);
    BallGame game = {box_grown(box_at(0, 0, size.x, size.y), -RADIUS), {20, 20}, {20, 20}, {90, 55}, 0};
    Vec2 ball = game.ball;
    for (Ticks left = view->now / (SECOND / FPS); left > 0; left--)
        ball = ball_game_frame(&game, 1.0 / FPS, left == 1 ? panel.parts[0].notes : NULL);

    tour_draw_code_and_sky(view, &panel);
    draw_court(view->ui, walls, vec2_add(walls.min, ball));
    for (int i = 0; i < COUNT_OF(lessons); i++)
        ui_text(view->ui, (Style){FONT_HEADING, COLOUR_GREEN, ALIGN_LEFT},
                vec2(room.min.x + 2, room.min.y + 1 + i * LINE), "%s", lessons[i]);
}

const TourScene SCENE_SUMMARY = {draw, SECOND / FPS, 30 * SECOND};
