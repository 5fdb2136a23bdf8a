#include "screens/labs/tour/jump.h"

#include "screens/labs/tour/tour_scene.h"

extern const Excerpt EXCERPT_JUMP, EXCERPT_FIXED_JUMP;

#define STEP GAME_STEP

enum { JUMP_SPEED = 400, GRAVITY = 800, LEDGE_HEIGHT = 95, SLOWDOWN = 3, JUMP_COUNT = 3 };

static const int RATES[JUMP_COUNT] = {10, 20, 144};

Jumper jumper_start(void) {
    return (Jumper){.speed = JUMP_SPEED};
}

/* Each step moves at the speed that it ends with, which on the way up is its slowest. So long steps fall
 * short. */
static void take_step(Jumper *jumper, Ticks step, Notes *notes) {
    double dt = in_seconds(step), speed = jumper->speed, height = jumper->height, gravity = GRAVITY;
    /* Excerpt JUMP */
    speed -= gravity * dt;
    NOTE(notes, "%ld px/s", lround(speed));
    height += speed * dt;
    NOTE(notes, "%.1f px", fmax(height, 0));
    /* End of excerpt */
    jumper->speed = speed;
    jumper->height = height;
    jumper->highest = fmax(jumper->highest, height);
}

static void jump(Jumper *jumper, Ticks step) {
    take_step(jumper, step, NULL);
}

static void jump_in_fixed_steps(Jumper *jumper, Ticks frame_time, Notes *notes) {
    Ticks accumulator = jumper->accumulator;
    /* Excerpt FIXED_JUMP */
    accumulator += frame_time;
    NOTE(notes, "%.1f ms", 1000 * in_seconds(accumulator));
    for (; accumulator >= STEP; accumulator -= STEP)
        jump(jumper, STEP);
    NOTE(notes, "%.1f px", fmax(jumper->height, 0));
    /* End of excerpt */
    jumper->accumulator = accumulator;
}

bool jumper_frame(Jumper *jumper, Ticks frame_time, bool has_fixed_step, Notes *notes) {
    if (jumper->speed < 0 && jumper->height < 0.001) return false;
    (has_fixed_step ? jump_in_fixed_steps : take_step)(jumper, frame_time, notes);
    return true;
}

/* Where the ship's underside is, this long into the jump. */
static Vec2 place_of(Box column, Ticks time, double height) {
    return vec2(scalar_lerp(column.min.x + 22, column.max.x - 22, scalar_min(in_seconds(time), 1)),
                column.max.y - 16 - fmax(height, 0) * (column.max.y - column.min.y - 36) / 100);
}

/* It leaves a dot at each frame. */
static Jumper play_jump(const TourView *view, const Box *column, int fps, bool has_fixed_step, Notes *notes) {
    Jumper jumper = jumper_start();
    Ticks frame = SECOND / fps;
    Ticks time = 0;
    while (time + frame <= view->now / SLOWDOWN && jumper_frame(&jumper, frame, has_fixed_step, notes)) {
        time += frame;
        double size = fps > ASSUMED_FPS ? 1 : 2;
        if (column)
            canvas_fill(&view->ui->canvas,
                        box_around(place_of(*column, time, jumper.height), vec2(size, size)), COLOUR_CYAN);
    }
    if (column) tour_draw_ship(view, place_of(*column, time, jumper.height), 1);
    return jumper;
}

static void draw_column(const TourView *view, Box column, int fps, bool has_fixed_step) {
    const Ui *ui = view->ui;
    double ledge = floor(place_of(column, 0, LEDGE_HEIGHT).y);
    canvas_fill(&ui->canvas, (Box){{column.min.x + 4, ledge}, {column.max.x - 4, ledge + 1}}, COLOUR_YELLOW);
    ui_text(ui, (Style){FONT_TEXT, COLOUR_YELLOW, ALIGN_LEFT}, vec2(column.min.x + 6, ledge + 4), "%d px",
            LEDGE_HEIGHT);
    Jumper jumper = play_jump(view, &column, fps, has_fixed_step, NULL);

    bool is_rising = jumper.speed > 0.001;
    bool reaches = jumper.highest >= LEDGE_HEIGHT;
    Colour colour = reaches ? COLOUR_RIGHT : COLOUR_ORANGE;
    char name[16], peak[16];
    snprintf(name, sizeof name, "%d fps", fps);
    snprintf(peak, sizeof peak, "%.0f px", jumper.highest);
    tour_draw_row_name(view, column, name, colour, is_rising ? "" : peak);
    if (!is_rising)
        ui_text(ui, (Style){FONT_TEXT, colour, ALIGN_CENTRE},
                vec2((column.min.x + column.max.x) / 2 - 8, column.max.y - 14), "%s",
                reaches ? "High enough" : "Too low");
}

static void draw_jumps(const TourView *view, bool has_fixed_step) {
    CodePanel panel = {.parts = {{.code = {{has_fixed_step ? &EXCERPT_FIXED_JUMP : &EXCERPT_JUMP}}}},
                       .heading = has_fixed_step ? "Once a frame, where STEP is 1/120 s:"
                                                 : "Once a frame, where dt is that frame's length:",
                       .columns = {"10 fps", "20 fps", "144 fps"},
                       .column_width = 52,
                       .room = 44};
    for (int i = 0; i < JUMP_COUNT; i++)
        play_jump(view, NULL, RATES[i], has_fixed_step, &panel.parts[0].notes[i]);
    Box sky = tour_draw_code_and_sky(view, &panel);
    double width = floor((sky.max.x - sky.min.x) / JUMP_COUNT);
    for (int i = 0; i < JUMP_COUNT; i++) {
        Box column = box_at(sky.min.x + i * width, sky.min.y, width, sky.max.y - sky.min.y);
        if (i > 0)
            canvas_fill(&view->ui->canvas, (Box){column.min, {column.min.x + 1, column.max.y}}, COLOUR_SLATE);
        draw_column(view, column, RATES[i], has_fixed_step);
    }
}

static void draw_with_delta_time(const TourView *view) {
    draw_jumps(view, false);
}

static void draw_with_fixed_step(const TourView *view) {
    draw_jumps(view, true);
}

const TourScene SCENE_JUMP = {draw_with_delta_time, SLOWDOWN *SECOND / 10, 6 * SECOND};
const TourScene SCENE_FIXED_JUMP = {draw_with_fixed_step, SLOWDOWN *SECOND / 10, 6 * SECOND};
