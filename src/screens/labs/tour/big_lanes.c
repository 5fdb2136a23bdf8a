#include "screens/labs/tour/big_lanes.h"

enum { ZOOM = 2, CODE_HEIGHT = 24 };

void big_lanes_start(LaneRace *race, const Slide *slide) {
    race->lane_count = SLIDE_LANE_COUNT;
    for (int i = 0; i < SLIDE_LANE_COUNT; i++) {
        const SlideLane *setup = &slide->lanes[i];
        race->lanes[i] = lane_start(
            setup->method, (Conditions){.cap = setup->cap, .speed = slide->speed, .work_ms = setup->work_ms});
    }
    lane_race_restart(race);
}

static void draw_figures(const Lane *lane, const char *name, const Ui *ui, Box row) {
    Vec2 at = vec2(row.min.x + 8, row.min.y + 4);
    at.x += 8 + ui_text(ui, (Style){FONT_HEADING, COLOUR_WHITE, ALIGN_LEFT}, at, "%s", name);
    if (lane->frames == 0) return;
    ui_text(ui, (Style){FONT_TEXT, COLOUR_SILVER, ALIGN_LEFT}, vec2(at.x, at.y + 3), "%.0f fps, virtual",
            lane_fps(lane));
    ui_text(ui, (Style){FONT_HEADING, track_colour(lane), ALIGN_RIGHT}, vec2(row.max.x - 24, at.y),
            "%s: %.0f px/s", track_word(lane), lane_speed(lane));
}

void big_lanes_draw(const LaneRace *race, const Slide *slide, const LabLevel *lab_level, const Ui *ui,
                    Box box) {
    Ui large = *ui;
    large.canvas.scale *= ZOOM;
    ui_text(&large, (Style){FONT_TEXT, COLOUR_VIOLET, ALIGN_LEFT},
            vec2(box.min.x / ZOOM, box.min.y / ZOOM + 1), "%s", slide->code);
    ui_text(ui, (Style){FONT_TEXT, COLOUR_YELLOW, ALIGN_RIGHT}, vec2(box.max.x, box.min.y + 8),
            "The yellow line does %d px/s", slide->speed);
    box.min.y += CODE_HEIGHT;
    lab_level_draw_sky(lab_level, ui, box, 0.4);
    Box halved = {vec2_scale(box.min, 1.0 / ZOOM), vec2_scale(box.max, 1.0 / ZOOM)};
    track_draw(race, lab_level, &large, halved);
    for (int i = 0; i < SLIDE_LANE_COUNT; i++)
        draw_figures(&race->lanes[i], slide->lanes[i].name, ui, track_row(race, box, i));
}
