#include "screens/labs/tour/tour_lab.h"

#include "screens/input/keys.h"
#include "screens/labs/collision/board.h"
#include "screens/labs/common/chrome.h"
#include "screens/labs/race/panes.h"
#include "screens/labs/tour/accumulator.h"
#include "screens/labs/tour/big_lanes.h"

enum { CAPTION_TOP = CHROME_TOP + 3, CAPTION_HEIGHT = 26, SCENE_TOP = 52, SCENE_BOTTOM = 240 };

#define SCENE ((Box){{CHROME_LEFT, SCENE_TOP}, {CHROME_RIGHT, SCENE_BOTTOM}})

typedef struct {
    LabLevel lab_level;
    Props props;
    LaneRace lanes;
    Race race;
    PaneTarget *target;

    int index;
    double began, seconds; /* when this slide was turned to, and how long it has played */
} Tour;

static void turn_to(Tour *tour, int index, double time) {
    const Slide *slide = slide_at(index);
    tour->index = index;
    tour->began = tour->lanes.clock.real_time = tour->race.clock.real_time = time;
    tour->seconds = 0;
    if (slide->kind == SLIDE_LANES) big_lanes_start(&tour->lanes, slide);
    if (slide->kind == SLIDE_RACE) race_restart(&tour->race, slide->motion);
}

static bool open_lab(void *self, Shell *shell, int page) {
    Tour *tour = self;
    if (!lab_level_open(&tour->lab_level, shell->game_folder) ||
        !props_open(&tour->props, shell->game_folder))
        return false;
    tour->target = ARENA_NEW(&tour->lab_level.content->arena, PaneTarget, 1);
    race_open(&tour->race, &tour->lab_level.content->level, MOTION_FIXED);
    turn_to(tour, page, 0);
    return true;
}

static void release_textures(void *self) {
    Tour *tour = self;
    if (!tour->target) return;
    panes_release(&tour->race, tour->target);
    art_release(&tour->lab_level.art);
    props_release(&tour->props);
}

static void close_lab(void *self) {
    Tour *tour = self;
    release_textures(tour);
    race_close(&tour->race);
    props_close(&tour->props);
    lab_level_close(&tour->lab_level);
}

/* The slide that an event asks for, which may be past either end. False if it asks for none. */
static bool find_wanted(const Tour *tour, const SDL_Event *event, int *wanted) {
    if (event->type == SDL_MOUSEBUTTONDOWN) {
        *wanted = tour->index + (event->button.button == SDL_BUTTON_RIGHT ? -1 : 1);
        return true;
    }
    switch (keys_pressed(event)) {
    case SDL_SCANCODE_SPACE:
    case SDL_SCANCODE_RETURN:
    case SDL_SCANCODE_RIGHT:
    case SDL_SCANCODE_PAGEDOWN: *wanted = tour->index + 1; return true;
    case SDL_SCANCODE_LEFT:
    case SDL_SCANCODE_PAGEUP: *wanted = tour->index - 1; return true;
    case SDL_SCANCODE_HOME: *wanted = 0; return true;
    case SDL_SCANCODE_R: *wanted = tour->index; return true;
    default: return false;
    }
}

static LabKeys list_keys(const void *self, const Shell *shell) {
    (void)shell;
    const Tour *tour = self;
    LabKeys keys = {0};
    if (tour->index + 1 < SLIDE_COUNT) {
        lab_keys_add(&keys, SDL_SCANCODE_SPACE, LAB_BUTTON(A), "next");
    } else {
        lab_keys_remark(&keys, "The end.");
        lab_keys_add(&keys, SDL_SCANCODE_HOME, LAB_BUTTON(Y), "first slide");
    }
    lab_keys_add(&keys, SDL_SCANCODE_LEFT, UNBOUND, "back");
    lab_keys_add(&keys, SDL_SCANCODE_R, LAB_BUTTON(X), "play it again");
    return keys;
}

static bool handle(void *self, Shell *shell, const SDL_Event *event, double time) {
    int wanted;
    if (!find_wanted(self, event, &wanted)) return false;
    if (wanted < 0 || wanted >= SLIDE_COUNT) return true;
    turn_to(self, wanted, time);
    shell_sound(shell, MENU_SOUND_MOVE);
    return true;
}

static void frame(void *self, Shell *shell, double time) {
    (void)shell;
    Tour *tour = self;
    tour->seconds = scalar_max(time - tour->began, 0);
    if (slide_at(tour->index)->kind == SLIDE_LANES) lane_race_frame(&tour->lanes, time);
    if (slide_at(tour->index)->kind == SLIDE_RACE) race_frame(&tour->race, time);
}

/* A pip for each slide, in groups by topic. */
static void draw_progress(const Ui *ui, int index) {
    double x = CHROME_RIGHT - 44;
    for (int i = SLIDE_COUNT - 1; i >= 0; i--) {
        x -= i + 1 < SLIDE_COUNT && strcmp(slide_at(i)->topic, slide_at(i + 1)->topic) != 0 ? 13 : 8;
        canvas_fill(&ui->canvas, box_at(x, 7, 6, 5),
                    i == index  ? COLOUR_YELLOW
                    : i < index ? COLOUR_TEAL
                                : COLOUR_SLATE);
    }
}

static void draw_scene(const Tour *tour, const Slide *slide, const Ui *ui) {
    switch (slide->kind) {
    case SLIDE_LANES: big_lanes_draw(&tour->lanes, slide, &tour->lab_level, ui, box_grown(SCENE, -2)); break;
    case SLIDE_RACE:
        panes_draw(&tour->race, ui, SCENE, (PaneStyle){.target = tour->target, .is_close_up = true});
        break;
    case SLIDE_ACCUMULATOR:
        accumulator_draw(&tour->lab_level, ui, box_grown(SCENE, -2), tour->seconds);
        break;
    case SLIDE_COLLISION: board_play(&(Board){ui, &tour->props, slide->page, SCENE}, tour->seconds); break;
    }
}

static void draw(const void *self, const Shell *shell) {
    const Tour *tour = self;
    const Ui *ui = &shell->ui;
    const Slide *slide = slide_at(tour->index);
    char aside[32];
    snprintf(aside, sizeof aside, "%d of %d", tour->index + 1, SLIDE_COUNT);
    chrome_draw_heading(ui, slide->topic, aside);
    draw_progress(ui, tour->index);
    ui_paragraph(ui, (Style){FONT_HEADING, COLOUR_WHITE, ALIGN_LEFT},
                 box_at(CHROME_LEFT, CAPTION_TOP, CHROME_RIGHT - CHROME_LEFT, CAPTION_HEIGHT),
                 slide->caption);
    draw_scene(tour, slide, ui);
    LabKeys keys = list_keys(self, shell);
    chrome_draw_foot(shell, &keys);
}

const Lab TOUR_LAB = {
    .name = "tour",
    .title = "Tour",
    .about =
        "Ten minutes for a projector. One key steps through live scenes, from the per-frame fault to the "
        "2×2 rule.",
    .page_count = SLIDE_COUNT,
    .size = sizeof(Tour),
    .open = open_lab,
    .close = close_lab,
    .release_textures = release_textures,
    .handle = handle,
    .keys = list_keys,
    .frame = frame,
    .draw = draw,
};
