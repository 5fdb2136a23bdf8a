#include "screens/labs/timing/timing_lab.h"

#include "screens/input/keys.h"
#include "screens/labs/common/chrome.h"
#include "screens/labs/timing/dials.h"
#include "screens/labs/timing/lessons.h"
#include "screens/labs/timing/track.h"

enum {
    ROW_HEIGHT = 11,
    ROWS_TOP = 43,
    CODE_ROOM = 30,
    TRACKS_LEFT = 98,
    TRACKS_RIGHT = 350,
    SPEED_RIGHT = 387,
    ERROR_RIGHT = 431,
    VERDICT_LEFT = 437,
};

#define BODY ((Box){{CHROME_LEFT, ROWS_TOP}, {CHROME_RIGHT, CHROME_BOTTOM + 1}})

typedef struct {
    LabLevel lab_level;
    LabClock clock;
    LaneRace race;
    Conditions conditions;
    Method selected;
} TimingLab;

static void start_race(TimingLab *lab) {
    lab->race.lane_count = METHOD_COUNT;
    for (int i = 0; i < METHOD_COUNT; i++)
        lab->race.lanes[i] = lane_start((Method)i, lab->conditions);
    lab_clock_restart(&lab->clock);
    lane_race_go_to(&lab->race, lab->clock.now);
}

static CodePanel code_panel_of(const TimingLab *lab) {
    const Lane *lane = &lab->race.lanes[lab->selected];
    return (CodePanel){
        .parts = {{lane_code(lane), .notes = {lane_notes(lane)}}}, .column_width = 110, .room = CODE_ROOM};
}

/* Above long code there is room for only the last few lanes. */
static int first_lane_shown(const TimingLab *lab) {
    CodePanel panel = code_panel_of(lab);
    int fitting = (int)(code_panel_room_above(&panel, BODY).max.y + 2 - ROWS_TOP) / ROW_HEIGHT;
    return int_clamp(METHOD_COUNT - fitting, 0, (int)lab->selected);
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
        int clicked = first_lane_shown(lab) + (int)(at.y - ROWS_TOP) / ROW_HEIGHT;
        if (at.y >= ROWS_TOP && clicked < METHOD_COUNT) lane = clicked;
    }
    if (lane == (int)lab->selected) return false;
    lab->selected = (Method)((lane + METHOD_COUNT) % METHOD_COUNT);
    shell_sound(shell, MENU_SOUND_MOVE);
    return true;
}

static LabKeys list_keys(const void *self, const Shell *shell) {
    (void)shell;
    const TimingLab *lab = self;
    LabKeys keys = lab_clock_keys(&lab->clock, USUAL_CLOCK_KEYS);
    lab_keys_add_caps(&keys, "[↑][↓]", "lane", "Choose a lane, and see its code");
    lab_keys_add(&keys, (LabKey){SDL_SCANCODE_RETURN, LAB_BUTTON(A), "set up its example",
                                 .help = "The settings that show that lane best"});
    dials_list_keys(&keys);
    lab_keys_add_caps(&keys, "[Shift]", "turns a setting back", "With one of those, turns it back");
    lab_keys_add_caps(&keys, "[Click]", NULL, "A lane or a setting");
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
    if (lab_clock_handle(&lab->clock, USUAL_CLOCK_KEYS, event,
                         lane_frame_length(&lab->race.lanes[lab->selected])))
        return true;
    if (key == SDL_SCANCODE_RETURN)
        lab->conditions = lesson_of(lab->selected)->example;
    else if (!dials_handle(&lab->conditions, &shell->window, event))
        return select_lane(lab, shell, event);
    shell_sound(shell, MENU_SOUND_SETTING);
    start_race(lab);
    return true;
}

static void frame(void *self, Shell *shell, double time) {
    TimingLab *lab = self;
    lab_clock_follow(&lab->clock, shell, time);
    if (lab->clock.now > lane_race_length(&lab->race)) lab_clock_restart(&lab->clock);
    lane_race_go_to(&lab->race, lab->clock.now);
}

static void draw_column_heads(const Ui *ui, Box tracks, int hidden) {
    enum { Y = ROWS_TOP - 9 };
    Style style = {FONT_TEXT, COLOUR_STEEL, ALIGN_LEFT};
    if (hidden > 0) ui_text(ui, style, vec2(CHROME_LEFT + 2, Y), "↑ %d more", hidden);
    style.align = ALIGN_CENTRE;
    for (int distance = 0; distance <= COURSE_LENGTH; distance += 100)
        ui_text(ui, style, vec2(floor(track_x(tracks, distance)), Y), "%d", distance);
    style.align = ALIGN_RIGHT;
    ui_text(ui, style, vec2(SPEED_RIGHT, Y), "px/s");
    ui_text(ui, style, vec2(ERROR_RIGHT, Y), "Error");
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
    ui_text(ui, (Style){FONT_TEXT, colour, ALIGN_LEFT}, vec2(VERDICT_LEFT, y), "%s", track_word(lane));
}

static void draw_lanes(const TimingLab *lab, const Ui *ui) {
    int first = first_lane_shown(lab);
    int selected = (int)lab->selected - first;
    LaneRace shown = {.lane_count = METHOD_COUNT - first, .now = lab->race.now};
    for (int i = 0; i < shown.lane_count; i++)
        shown.lanes[i] = lab->race.lanes[first + i];
    double bottom = ROWS_TOP + shown.lane_count * ROW_HEIGHT;
    Box rows = {{CHROME_LEFT - 3, ROWS_TOP}, {CHROME_RIGHT + 3, bottom}};
    Box tracks = {{TRACKS_LEFT, ROWS_TOP}, {TRACKS_RIGHT, bottom}};

    ui_frame(ui, UI_HIGHLIGHT, box_grown(track_row(&shown, rows, selected), 1), 1);
    lab_level_draw_sky(&lab->lab_level, ui, tracks, 0.5);
    canvas_fill(&ui->canvas, track_row(&shown, tracks, selected), colour_faded(COLOUR_CYAN, 0.2));
    track_draw(&shown, &lab->lab_level, ui, tracks);
    draw_column_heads(ui, tracks, first);
    for (int i = 0; i < shown.lane_count; i++) {
        double y = track_row(&shown, rows, i).min.y + 2;
        ui_text(ui, (Style){FONT_TEXT, i == selected ? COLOUR_WHITE : COLOUR_SILVER, ALIGN_LEFT},
                vec2(CHROME_LEFT + 2, y), "%s", lesson_of(shown.lanes[i].method)->name);
        draw_figures(&shown.lanes[i], ui, y);
    }
}

static void draw(const void *self, const Shell *shell) {
    const TimingLab *lab = self;
    const Ui *ui = &shell->ui;
    char aside[96];
    snprintf(aside, sizeof aside, "This lane runs at %.0f fps. The yellow line keeps the right speed.",
             1 / in_seconds(lane_frame_length(&lab->race.lanes[lab->selected])));
    chrome_draw_heading(ui, "Timing lab", aside);
    dials_draw(lab->conditions, shell);
    draw_lanes(lab, ui);
    CodePanel panel = code_panel_of(lab);
    code_panel_draw(&panel, ui, BODY);
    chrome_draw_caption(ui, lesson_of(lab->selected)->text);
    LabKeys keys = list_keys(self, shell);
    chrome_draw_foot(shell, &keys, lab->clock.is_paused);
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
