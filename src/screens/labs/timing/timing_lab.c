#include "screens/labs/timing/timing_lab.h"

#include "screens/input/keys.h"
#include "screens/labs/common/chrome.h"
#include "screens/labs/timing/dials.h"
#include "screens/labs/timing/lessons.h"
#include "screens/labs/timing/track.h"

enum {
    ROW_HEIGHT = 13,
    ROWS_TOP = CHROME_BOTTOM - METHOD_COUNT * ROW_HEIGHT,
    TRACKS_LEFT = 98,
    TRACKS_RIGHT = 350,
    SPEED_RIGHT = 387,
    ERROR_RIGHT = 433,
    VERDICT_LEFT = 439,
};

#define ROWS ((Box){{CHROME_LEFT - 3, ROWS_TOP}, {CHROME_RIGHT + 3, CHROME_BOTTOM}})
#define TRACKS ((Box){{TRACKS_LEFT, ROWS_TOP}, {TRACKS_RIGHT, CHROME_BOTTOM}})

typedef struct {
    LabLevel lab_level;
    LaneRace race;
    Conditions conditions;
    Method selected;
} TimingLab;

static void start_race(TimingLab *lab) {
    lab->race.lane_count = METHOD_COUNT;
    for (int i = 0; i < METHOD_COUNT; i++)
        lab->race.lanes[i] = lane_start((Method)i, lab->conditions);
    lane_race_restart(&lab->race);
}

static bool open_lab(void *self, Shell *shell, int page) {
    TimingLab *lab = self;
    lab->selected = (Method)page;
    lab->conditions = lesson_of(lab->selected)->example;
    start_race(lab);
    return lab_level_open(&lab->lab_level, shell->game_folder);
}

static void close_lab(void *self) {
    lab_level_close(&((TimingLab *)self)->lab_level);
}

static void release_textures(void *self) {
    art_release(&((TimingLab *)self)->lab_level.art);
}

static bool select_lane(TimingLab *lab, const Shell *shell, const SDL_Event *event) {
    SDL_Scancode key = keys_pressed_or_repeated(event);
    int lane = (int)lab->selected + (key == SDL_SCANCODE_DOWN) - (key == SDL_SCANCODE_UP);
    if (event->type == SDL_MOUSEBUTTONDOWN) {
        Vec2 at = window_mouse_point(&shell->window, event);
        if (box_contains(ROWS, at)) lane = int_min((int)(at.y - ROWS_TOP) / ROW_HEIGHT, METHOD_COUNT - 1);
    }
    if (lane == (int)lab->selected) return false;
    lab->selected = (Method)((lane + METHOD_COUNT) % METHOD_COUNT);
    shell_sound(shell, MENU_SOUND_MOVE);
    return true;
}

static LabKeys list_keys(const void *self, const Shell *shell) {
    (void)shell;
    (void)self;
    LabKeys keys = {0};
    lab_keys_remark(&keys, "[↑][↓] lane");
    lab_keys_add(&keys, SDL_SCANCODE_RETURN, LAB_BUTTON(A), "set up its example");
    lab_keys_add(&keys, SDL_SCANCODE_R, LAB_BUTTON(X), "start again");
    lab_keys_remark(&keys, "[Shift] turns a setting back");
    dials_list_keys(&keys);
    return keys;
}

static bool handle(void *self, Shell *shell, const SDL_Event *event, double time) {
    (void)time;
    TimingLab *lab = self;
    SDL_Scancode key = keys_pressed(event);
    int cap;
    /* A number key sets the lanes' cap, and goes on to set the real one. */
    if (keys_cap(key, &cap)) {
        lab->conditions.cap = cap == CAP_OFF ? CAP_HIGHEST : cap == CAP_VSYNC ? ASSUMED_FPS : cap;
        start_race(lab);
        return false;
    }
    if (key == SDL_SCANCODE_RETURN)
        lab->conditions = lesson_of(lab->selected)->example;
    else if (key != SDL_SCANCODE_R && !dials_handle(&lab->conditions, &shell->window, event))
        return select_lane(lab, shell, event);
    shell_sound(shell, MENU_SOUND_SETTING);
    start_race(lab);
    return true;
}

static void frame(void *self, Shell *shell, double time) {
    (void)shell;
    lane_race_frame(&((TimingLab *)self)->race, time);
}

static void draw_column_heads(const Ui *ui) {
    enum { Y = ROWS_TOP - 9 };
    ui_text(ui, (Style){FONT_SMALL, COLOUR_STEEL, ALIGN_LEFT}, vec2(CHROME_LEFT + 2, Y), "Method");
    for (int distance = 0; distance <= COURSE_LENGTH; distance += 100)
        ui_text(ui, (Style){FONT_SMALL, COLOUR_STEEL, ALIGN_CENTRE},
                vec2(floor(track_x(TRACKS, distance)), Y), "%d", distance);
    ui_text(ui, (Style){FONT_SMALL, COLOUR_STEEL, ALIGN_RIGHT}, vec2(SPEED_RIGHT, Y), "px/s");
    ui_text(ui, (Style){FONT_SMALL, COLOUR_STEEL, ALIGN_RIGHT}, vec2(ERROR_RIGHT, Y), "Error");
}

static void draw_figures(const Lane *lane, const Ui *ui, double y) {
    if (lane->frames == 0) return;
    Colour colour = track_colour(lane);
    double speed = lane_speed(lane);
    double percent = 100 * lane_error(lane);
    ui_text(ui, (Style){FONT_TEXT, COLOUR_WHITE, ALIGN_RIGHT}, vec2(SPEED_RIGHT, y), "%.*f",
            speed >= 999.9                ? 0
            : lane->conditions.speed < 50 ? 2
                                          : 1,
            speed);
    Style style = {FONT_TEXT, colour, ALIGN_RIGHT};
    if (fabs(percent) < 0.005)
        ui_text(ui, style, vec2(ERROR_RIGHT, y), "0.00%%");
    else
        ui_text(ui, style, vec2(ERROR_RIGHT, y), "%+.*f%%", fabs(percent) < 9.995 ? 2 : 0, percent);
    ui_text(ui, (Style){FONT_SMALL, colour, ALIGN_LEFT}, vec2(VERDICT_LEFT, y + 1), "%s", track_word(lane));
}

static void draw(const void *self, const Shell *shell) {
    const TimingLab *lab = self;
    const Ui *ui = &shell->ui;
    char aside[96];
    snprintf(aside, sizeof aside,
             "Virtual clock: this lane ran at %.1f fps.  The yellow line keeps true time",
             lane_fps(&lab->race.lanes[lab->selected]));
    chrome_draw_heading(ui, "Timing lab", aside);
    dials_draw(lab->conditions, shell);
    draw_column_heads(ui);
    ui_frame(ui, UI_HIGHLIGHT, box_grown(track_row(&lab->race, ROWS, (int)lab->selected), 1), 1);
    lab_level_draw_sky(&lab->lab_level, ui, TRACKS, 0.5);
    canvas_fill(&ui->canvas, track_row(&lab->race, TRACKS, (int)lab->selected),
                colour_faded(COLOUR_CYAN, 0.2));
    track_draw(&lab->race, &lab->lab_level, ui, TRACKS);
    for (int i = 0; i < METHOD_COUNT; i++) {
        double y = track_row(&lab->race, ROWS, i).min.y + 3;
        ui_text(ui, (Style){FONT_TEXT, i == (int)lab->selected ? COLOUR_WHITE : COLOUR_SILVER, ALIGN_LEFT},
                vec2(CHROME_LEFT + 2, y), "%s", lesson_of((Method)i)->name);
        draw_figures(&lab->race.lanes[i], ui, y);
    }
    chrome_draw_caption(ui, lesson_of(lab->selected)->text);
    LabKeys keys = list_keys(self, shell);
    chrome_draw_foot(shell, &keys);
}

const Lab TIMING_LAB = {
    .name = "timing",
    .title = "Timing",
    .about = "Thirteen ways to move a ship race at one speed. Change the cap, the timer and the machine, and "
             "see which survive.",
    .page_count = METHOD_COUNT,
    .size = sizeof(TimingLab),
    .open = open_lab,
    .close = close_lab,
    .release_textures = release_textures,
    .handle = handle,
    .keys = list_keys,
    .frame = frame,
    .draw = draw,
};
