#include "screens/stage/timing_panel.h"

#include "screens/input/keys.h"

enum {
    TRACK_WIDTH = 452,
    TRACK_HEIGHT = MARKER_LAP / 2 - TRACK_WIDTH,
    TRACK_LEFT = (VIEW_WIDTH - TRACK_WIDTH) / 2,
    TRACK_TOP = 11,
    TOP = TRACK_TOP + 6,
    GRAPH_BOTTOM = TOP + 61,
    FRAMES_LEFT = TRACK_LEFT + 8,
    SPEED_LEFT = FRAMES_LEFT + METER_FRAMES + 10,
    READING_WIDTH = 2,
    READINGS_SHOWN = 92,
    FIGURES_LEFT = SPEED_LEFT + READING_WIDTH * READINGS_SHOWN + 10,
    FIGURES_RIGHT = TRACK_LEFT + TRACK_WIDTH - 7,
    LINE = 8,
    SCALE_WIDTH = 38, /* kept clear for the figure at the top of a graph */
};

#define LABEL ((Style){FONT_SMALL, COLOUR_STEEL, ALIGN_LEFT})
#define FIGURE(colour) ((Style){FONT_SMALL, colour, ALIGN_RIGHT})

/* Clockwise from the top left. */
static Vec2 track_point(double distance) {
    distance = fmod(distance + MARKER_LAP, MARKER_LAP);
    bool is_returning = distance >= MARKER_LAP / 2.0;
    if (is_returning) distance -= MARKER_LAP / 2.0;
    Vec2 along = vec2(scalar_min(distance, TRACK_WIDTH), scalar_max(distance - TRACK_WIDTH, 0));
    if (is_returning) along = vec2_sub(vec2(TRACK_WIDTH, TRACK_HEIGHT), along);
    return vec2_add(vec2(TRACK_LEFT, TRACK_TOP), along);
}

static void draw_marker(const Ui *ui, double distance, Vec2 (*point_at)(double)) {
    enum { TAIL = 14 };
    for (int i = TAIL; i > 0; i--)
        canvas_fill(&ui->canvas, box_around(point_at(distance - 2 * i), vec2(1, 1)),
                    colour_faded(COLOUR_ORANGE, 1 - (double)i / TAIL));
    canvas_fill(&ui->canvas, box_around(point_at(distance), vec2(3, 3)), COLOUR_INK);
    canvas_fill(&ui->canvas, box_around(point_at(distance), vec2(2, 2)), COLOUR_YELLOW);
}

/* The top of the scale and its foot, and how far back the left edge is. */
static void draw_axes(const Ui *ui, Box area, double top_value, const char *unit, const char *oldest) {
    Style style = {FONT_SMALL, COLOUR_SILVER, ALIGN_LEFT};
    ui_text(ui, style, vec2(area.min.x + 1, area.min.y + 1), "%g %s", top_value, unit);
    ui_text(ui, style, vec2(area.min.x + 1, area.max.y - 6), "0");
    if (!oldest) return;
    ui_text(ui, LABEL, vec2(area.min.x, area.max.y + 3), "%s", oldest);
    ui_text(ui, FIGURE(COLOUR_STEEL), vec2(area.max.x, area.max.y + 3), "now");
}

static void draw_track(const Ui *ui, const Meter *meter) {
    Box track = box_at(TRACK_LEFT, TRACK_TOP, TRACK_WIDTH, TRACK_HEIGHT);
    ui_frame(ui, UI_PANEL, box_grown(track, 8), 0.92);
    text_boxes_add(ui->written, &ui->canvas, box_grown(track, 8)); /* its graphs are to be read too */
    canvas_outline(&ui->canvas, shape_box(box_grown(track, 0.5)), COLOUR_SLATE);
    for (int i = 0; i < 9; i++)
        canvas_fill(&ui->canvas,
                    box_at(TRACK_LEFT - 3 + i % 3 * 2, TRACK_TOP - 3 + (i - i % 3) / 3.0 * 2, 2, 2),
                    i % 2 ? COLOUR_INK : COLOUR_WHITE);
    draw_marker(ui, meter->marker, track_point);
    Vec2 at = track_point(meter->marker);
    bool is_on_top = at.y == TRACK_TOP;
    if (is_on_top || at.y == TRACK_TOP + TRACK_HEIGHT)
        ui_text(ui, (Style){FONT_SMALL, COLOUR_YELLOW, ALIGN_CENTRE},
                vec2(scalar_clamp(at.x, 24, VIEW_WIDTH - 24), at.y + (is_on_top ? -9 : 4)), "marker");
}

static double milliseconds_of(const FrameSample *frame) {
    return frame->real_seconds * 1000;
}

static double steps_of(const FrameSample *frame) {
    return frame->steps;
}

/* A bar a frame, the newest at the right. The scale doubles until the tallest fits; gives its top. */
static double draw_frame_graph(const Ui *ui, const Meter *meter, Box area,
                               double (*value_of)(const FrameSample *), double top_value, Colour colour) {
    ui_frame(ui, UI_WELL, box_grown(area, 2), 1);
    const FrameSample *frame;
    for (int age = 0; (frame = meter_frame(meter, age)); age++)
        while (value_of(frame) > top_value && top_value < 300)
            top_value *= 2;
    for (int age = 0; (frame = meter_frame(meter, age)); age++) {
        double height = ceil((area.max.y - area.min.y) * scalar_min(value_of(frame) / top_value, 1));
        bool was_cut = frame->real_seconds > 1.0 / SLOWEST_FPS;
        canvas_fill(&ui->canvas, box_at(area.max.x - 1 - age, area.max.y - height, 1, height),
                    was_cut ? COLOUR_PINK : colour);
    }
    return top_value;
}

static void draw_frames(const Ui *ui, const Meter *meter) {
    enum { STEPS_TOP = TOP + 36, RIGHT = FRAMES_LEFT + METER_FRAMES };
    const FrameSample *latest = meter_frame(meter, 0);
    ui_text(ui, LABEL, vec2(FRAMES_LEFT, TOP), "Frame time");
    ui_text(ui, LABEL, vec2(FRAMES_LEFT, STEPS_TOP), "Steps per frame");
    if (latest) {
        ui_text(ui, FIGURE(COLOUR_CYAN), vec2(RIGHT, TOP), "%.1f ms", milliseconds_of(latest));
        ui_text(ui, FIGURE(COLOUR_VIOLET), vec2(RIGHT, STEPS_TOP), "%d", latest->steps);
    }
    Box times = {{FRAMES_LEFT, TOP + 9}, {RIGHT, STEPS_TOP - 5}};
    Box steps = {{FRAMES_LEFT, STEPS_TOP + 9}, {RIGHT, GRAPH_BOTTOM}};
    char oldest[32];
    snprintf(oldest, sizeof oldest, "%d frames ago", METER_FRAMES);
    draw_axes(ui, times, draw_frame_graph(ui, meter, times, milliseconds_of, 10, COLOUR_TEAL), "ms", NULL);
    draw_axes(ui, steps, draw_frame_graph(ui, meter, steps, steps_of, 4, (Colour){0x95, 0x62, 0xe6, 255}),
              "steps", oldest);
}

static double marker_speed(const Reading *reading) {
    return MARKER_SPEED * reading->game_seconds / reading->real_seconds;
}

static void draw_change_marks(const Ui *ui, const Meter *meter, Box area) {
    const Reading *reading;
    for (int age = 0, count = 0; age < READINGS_SHOWN && (reading = meter_reading(meter, age)); age++) {
        double x = area.max.x - READING_WIDTH * (age + 1);
        if (!*reading->mark || x < area.min.x + SCALE_WIDTH) continue;
        canvas_fill(&ui->canvas, box_at(x, area.min.y, 1, area.max.y - area.min.y),
                    colour_faded(COLOUR_SILVER, 0.4));
        double left = scalar_min(x + 2, area.max.x - ui_text_width(ui, FONT_SMALL, reading->mark));
        int tier = (int)((meter->mark_count - count++) % 3);
        ui_text(ui, (Style){FONT_SMALL, COLOUR_WHITE, ALIGN_LEFT}, vec2(left, area.min.y + 1 + 7 * tier),
                "%s", reading->mark);
    }
}

static void draw_speed(const Ui *ui, const Meter *meter) {
    Box area = {{SPEED_LEFT, TOP + 9}, {SPEED_LEFT + READING_WIDTH * READINGS_SHOWN, GRAPH_BOTTOM}};
    ui_text(ui, LABEL, vec2(SPEED_LEFT, TOP), "Marker's speed: set %d", MARKER_SPEED);
    ui_text(ui, FIGURE(COLOUR_YELLOW), vec2(area.max.x, TOP), "measured %.0f px/s",
            MARKER_SPEED * meter_speed(meter));
    ui_frame(ui, UI_WELL, box_grown(area, 2), 1);

    double top_speed = 2.5 * MARKER_SPEED;
    const Reading *reading;
    for (int age = 0; age < READINGS_SHOWN && (reading = meter_reading(meter, age)); age++)
        while (marker_speed(reading) > top_speed)
            top_speed *= 2;
    double pixels_per_speed = (area.max.y - area.min.y - 2) / top_speed;
    double set_y = area.max.y - 2 - floor(MARKER_SPEED * pixels_per_speed + 0.5);
    for (int x = 0; x < READING_WIDTH * READINGS_SHOWN; x += 4)
        canvas_fill(&ui->canvas, box_at(area.min.x + x, set_y + 1, 2, 1), COLOUR_SLATE);
    double newer_y = 0;
    for (int age = 0; age < READINGS_SHOWN && (reading = meter_reading(meter, age)); age++) {
        double x = area.max.x - READING_WIDTH * (age + 1);
        double y = area.max.y - 2 - floor(marker_speed(reading) * pixels_per_speed + 0.5);
        canvas_fill(&ui->canvas, box_at(x, y, READING_WIDTH, 2), COLOUR_YELLOW);
        if (age > 0)
            canvas_fill(&ui->canvas,
                        box_at(x + READING_WIDTH - 1, scalar_min(y, newer_y), 1, fabs(y - newer_y) + 2),
                        COLOUR_YELLOW);
        newer_y = y;
    }
    draw_change_marks(ui, meter, area);
    double seconds = 0;
    int shown = 0;
    for (; shown < READINGS_SHOWN && (reading = meter_reading(meter, shown)); shown++)
        seconds += reading->real_seconds;
    char oldest[32] = "earlier";
    if (shown > 0) snprintf(oldest, sizeof oldest, "%.0f s ago", seconds * READINGS_SHOWN / shown);
    draw_axes(ui, area, top_speed, "px/s", oldest);
}

static void draw_seconds(const Ui *ui, int line, const char *label, Colour colour, double seconds) {
    ui_text(ui, LABEL, vec2(FIGURES_LEFT, TOP + LINE * line), "%s", label);
    ui_text(ui, FIGURE(colour), vec2(FIGURES_RIGHT, TOP + LINE * line), "%.3f s", seconds);
}

static void draw_figures(const Ui *ui, const Meter *meter, const Stage *stage) {
    const Run *run = &stage->run;
    Ticks dropped = run->stepper.dropped;
    draw_seconds(ui, 0, "Game time", COLOUR_WHITE, run->world->tally.time - stage->head_start_seconds);
    draw_seconds(ui, 1, "Clock", COLOUR_WHITE, run_seconds(run, run->clock));
    draw_seconds(ui, 2, "Paused", COLOUR_SILVER, run_seconds(run, run->paused));
    draw_seconds(ui, 3, "Dropped", dropped > 0 ? COLOUR_PINK : COLOUR_SILVER, run_seconds(run, dropped));
    canvas_fill(&ui->canvas, box_at(FIGURES_LEFT, TOP + 4.5 * LINE - 2, FIGURES_RIGHT - FIGURES_LEFT, 1),
                COLOUR_SLATE);
    draw_seconds(ui, 5, "Stopwatch", COLOUR_YELLOW, meter->lap_seconds);
    const double *lap;
    for (int age = 0; age < 3 && (lap = meter_lap(meter, age)); age++) {
        char label[32];
        snprintf(label, sizeof label, "Lap %d", (int)meter->lap_count - age);
        draw_seconds(ui, 6 + age, label, age == 0 ? COLOUR_WHITE : COLOUR_STEEL, *lap);
    }
}

static void draw_keys(const Ui *ui, StageUse use) {
    char motion[48] = "";
    char freeze[48] = "";
    if (use != STAGE_REPLAY)
        snprintf(motion, sizeof motion, "[%s] motion   ", keys_label(SDL_SCANCODE_M).text);
    if (use != STAGE_DEMO)
        snprintf(freeze, sizeof freeze, "[%s] freeze and step   ", keys_label(SDL_SCANCODE_PERIOD).text);
    char keys[200];
    snprintf(keys, sizeof keys, "[1] to [0] cap   %s[%s] slow machine   [%s] hiccup   %s[Tab] close", motion,
             keys_label(SDL_SCANCODE_J).text, keys_label(SDL_SCANCODE_K).text, freeze);
    ui_key_banner(ui, FONT_SMALL, COLOUR_SILVER, TRACK_TOP + TRACK_HEIGHT + 11, keys);
}

void timing_panel_draw(const Ui *ui, const Meter *meter, const Stage *stage) {
    static const char *const explanations[] = {
        [MOTION_FIXED] =
            "steps of 1/120 s, as many as the clock calls for, so the cap changes nothing but the picture",
        [MOTION_DELTA] = "one step a frame, as long as the frame was, so the speed holds but outcomes drift",
        [MOTION_FRAME] = "one step of 1/60 s a frame, whatever the clock says, so the speed follows the cap",
    };
    const Run *run = &stage->run;
    draw_keys(ui, stage->use);
    draw_track(ui, meter);
    draw_frames(ui, meter);
    draw_speed(ui, meter);
    draw_figures(ui, meter, stage);
    Vec2 at = vec2(FRAMES_LEFT - 1, GRAPH_BOTTOM + 12);
    at.x += 4 + ui_text(ui, (Style){FONT_SMALL, COLOUR_YELLOW, ALIGN_LEFT}, at,
                        "%s:", motion_name(run->stepper.motion));
    ui_text(ui, (Style){FONT_SMALL, COLOUR_SILVER, ALIGN_LEFT}, at, "%s", explanations[run->stepper.motion]);
}

enum { RULER_LEFT = VIEW_WIDTH - 6 - MARKER_SPEED, RULER_Y = 14 };

static Vec2 ruler_point(double distance) {
    return vec2(RULER_LEFT + fmod(distance + MARKER_LAP, MARKER_SPEED), RULER_Y);
}

void timing_panel_draw_compact(const Ui *ui, const Meter *meter) {
    enum { TICKS = 10 };
    double speed = meter_speed(meter);
    canvas_fill(&ui->canvas, box_at(0, 0, VIEW_WIDTH, COMPACT_PANEL_HEIGHT), colour_faded(COLOUR_INK, 0.75));
    ui_text(ui, (Style){FONT_HEADING, COLOUR_CYAN, ALIGN_RIGHT}, vec2(36, 4), "%.0f", meter_fps(meter));
    ui_text(ui, LABEL, vec2(39, 9), "fps");
    ui_text(ui, (Style){FONT_HEADING, fabs(speed - 1) < 0.025 ? COLOUR_GREEN : COLOUR_ORANGE, ALIGN_RIGHT},
            vec2(RULER_LEFT - 10, 4), "%.0f%%", 100 * speed);
    ui_text(ui, (Style){FONT_SMALL, COLOUR_YELLOW, ALIGN_LEFT}, vec2(RULER_LEFT, 3),
            "Marker: set to %d px/s, measured %.0f", MARKER_SPEED, MARKER_SPEED * speed);
    ui_key_line(ui, FIGURE(COLOUR_SILVER), vec2(VIEW_WIDTH - 5, 3), "[1] to [0] cap   [Tab] graphs");
    canvas_fill(&ui->canvas, box_at(RULER_LEFT, RULER_Y, MARKER_SPEED, 1), COLOUR_SLATE);
    for (int i = 0; i <= TICKS; i++)
        canvas_fill(&ui->canvas, box_at(RULER_LEFT + (double)i * MARKER_SPEED / TICKS, RULER_Y - 1, 1, 3),
                    COLOUR_STEEL);
    draw_marker(ui, meter->marker, ruler_point);
}
