/* Three of the timing lab's lanes at a time, twice life size. */
#include "screens/labs/timing/track.h"
#include "screens/labs/tour/tour_scene.h"

enum { LANE_COUNT = 3, ZOOM = 2 };

typedef struct {
    const char *name, *short_name;
    Method method;
    int cap, work_ms;
} Entrant;

/* Lanes of one method share its code, with a column of values each. Otherwise each has its own. */
static CodePanel code_panel_of(const LaneRace *race, const Entrant *entrants, const char *heading) {
    bool shares_code = entrants[0].method == entrants[1].method;
    CodePanel panel = {.heading = heading, .column_width = shares_code ? 55 : 84, .room = 56};
    for (int i = 0; i < LANE_COUNT; i++) {
        const Lane *lane = &race->lanes[i];
        CodePart *part = &panel.parts[shares_code ? 0 : i];
        part->code = lane_code(lane);
        part->notes[shares_code ? i : 0] = lane_notes(lane);
        part->is_faulty = lane->method != METHOD_TIME_BASED;
        if (shares_code)
            panel.columns[i] = entrants[i].short_name;
        else
            part->tag = entrants[i].short_name;
    }
    /* The last then differs only in its move. */
    if (!shares_code) panel.parts[LANE_COUNT - 1].code = (Code){{&EXCERPT_MOVE}};
    return panel;
}

static void draw_lanes(const TourView *view, int speed, const Entrant entrants[LANE_COUNT]) {
    LaneRace race = {.lane_count = LANE_COUNT};
    for (int i = 0; i < LANE_COUNT; i++)
        race.lanes[i] = lane_start(entrants[i].method,
                                   (Conditions){entrants[i].cap, speed, .work_ms = entrants[i].work_ms});
    lane_race_go_to(&race, view->now);

    char text[64];
    snprintf(text, sizeof text, "speed = %d px/s, which the yellow line keeps", speed);
    CodePanel panel = code_panel_of(&race, entrants, text);
    Box sky = tour_draw_code_and_sky(view, &panel);
    Ui large = *view->ui;
    large.canvas.scale *= ZOOM;
    track_draw(&race, view->lab_level, &large,
               (Box){vec2_scale(sky.min, 1.0 / ZOOM), vec2_scale(sky.max, 1.0 / ZOOM)});
    sky.max.x -= 18; /* short of the finish */
    for (int i = 0; i < LANE_COUNT; i++) {
        const Lane *lane = &race.lanes[i];
        snprintf(text, sizeof text, "%s: %.0f px/s", track_word(lane), lane_speed(lane));
        tour_draw_row_name(view, tour_row(sky, i, LANE_COUNT), entrants[i].name, track_colour(lane),
                           lane->frames > 0 ? text : "");
    }
}

static void draw_per_frame(const TourView *view) {
    static const Entrant entrants[] = {{"30 fps", "30 fps", METHOD_PER_FRAME, 30, 0},
                                       {"60 fps", "60 fps", METHOD_PER_FRAME, 60, 0},
                                       {"120 fps", "120 fps", METHOD_PER_FRAME, 120, 0}};
    draw_lanes(view, 100, entrants);
}

static void draw_capped(const TourView *view) {
    static const Entrant entrants[] = {{"5 ms of work a frame", "5 ms", METHOD_CAPPED, 240, 5},
                                       {"25 ms of work", "25 ms", METHOD_CAPPED, 240, 25},
                                       {"50 ms of work", "50 ms", METHOD_CAPPED, 240, 50}};
    draw_lanes(view, 100, entrants);
}

static void draw_delta_time(const TourView *view) {
    static const Entrant entrants[] = {{"5 fps", "5 fps", METHOD_TIME_BASED, 5, 0},
                                       {"30 fps", "30 fps", METHOD_TIME_BASED, 30, 0},
                                       {"240 fps", "240 fps", METHOD_TIME_BASED, 240, 0}};
    draw_lanes(view, 100, entrants);
}

static void draw_fractions(const TourView *view) {
    static const Entrant entrants[] = {{"x in whole pixels", "Pixels", METHOD_WHOLE_PIXELS, 144, 0},
                                       {"x in tenths", "Tenths", METHOD_TENTHS, 144, 0},
                                       {"x as a double", "Double", METHOD_TIME_BASED, 144, 0}};
    draw_lanes(view, 50, entrants);
}

const TourScene SCENE_PER_FRAME = {draw_per_frame, SECOND / 30, 6 * SECOND};
const TourScene SCENE_CAPPED = {draw_capped, SECOND / 20, 6 * SECOND};
const TourScene SCENE_DELTA_TIME = {draw_delta_time, SECOND / 5, 6 * SECOND};
const TourScene SCENE_FRACTIONS = {draw_fractions, SECOND / 144, 10 * SECOND};
