#include "screens/labs/timing/track.h"

enum { START = 18, RUN_OFF = 8, CHEQUER = 2, WAKE_GAP = 4 };

Box track_row(const LaneRace *race, Box box, int lane) {
    double height = floor((box.max.y - box.min.y) / race->lane_count);
    return box_at(box.min.x, box.min.y + lane * height, box.max.x - box.min.x, height);
}

double track_x(Box box, double distance) {
    return scalar_lerp(box.min.x + START, box.max.x - RUN_OFF, distance / COURSE_LENGTH);
}

const char *track_word(const Lane *lane) {
    static const char *const words[] = {
        [LANE_WAITING] = "",    [LANE_RIGHT] = "right",       [LANE_FAST] = "fast",      [LANE_SLOW] = "slow",
        [LANE_STUCK] = "stuck", [LANE_STUTTERS] = "stutters", [LANE_WRAPPED] = "wrapped"};
    return words[lane_verdict(lane)];
}

Colour track_colour(const Lane *lane) {
    switch (lane_verdict(lane)) {
    case LANE_WAITING: break;
    case LANE_RIGHT: return COLOUR_GREEN;
    case LANE_FAST:
    case LANE_SLOW: return COLOUR_ORANGE;
    case LANE_STUTTERS: return COLOUR_VIOLET;
    case LANE_STUCK:
    case LANE_WRAPPED: return COLOUR_PINK;
    }
    return COLOUR_STEEL;
}

static void draw_lines(const LaneRace *race, const Canvas *canvas, Box box) {
    double height = box.max.y - box.min.y;
    for (int i = 1; i < race->lane_count; i++)
        canvas_fill(canvas, box_at(box.min.x, track_row(race, box, i).min.y, box.max.x - box.min.x, 1),
                    colour_faded(COLOUR_SLATE, 0.6));
    canvas_fill(canvas, box_at(track_x(box, 0), box.min.y, 1, height), COLOUR_SLATE);
    for (int row = 0; row * CHEQUER < height; row++)
        canvas_fill(canvas,
                    box_at(track_x(box, COURSE_LENGTH) + row % 2 * CHEQUER, box.min.y + row * CHEQUER,
                           CHEQUER, CHEQUER),
                    COLOUR_STEEL);
    canvas_fill(canvas, box_at(track_x(box, lane_race_true_distance(race)), box.min.y, 1, height),
                COLOUR_YELLOW);
}

static void draw_lane(const Lane *lane, const LabLevel *lab_level, const Ui *ui, Box row) {
    double y = scalar_max(ceil((row.min.y + row.max.y) / 2), row.max.y - SHIP_HALF - 1);
    if (lane->distance < 0) {
        ui_text(ui, (Style){FONT_TEXT, COLOUR_PINK, ALIGN_LEFT}, vec2(track_x(row, 0) + 4, y - 4),
                "← x = %.0f", lane->distance);
        return;
    }
    double nose = scalar_min(track_x(row, lane->distance), row.max.x);
    Box wake = {{track_x(row, 0), y - 1}, {nose - 2 * SHIP_HALF - WAKE_GAP, y + 1}};
    canvas_fill(&ui->canvas, wake, colour_faded(track_colour(lane), 0.75));
    lab_level_draw_ship(lab_level, ui, vec2(nose - SHIP_HALF, y), lane_seconds(lane), 1);
}

void track_draw(const LaneRace *race, const LabLevel *lab_level, const Ui *ui, Box box) {
    canvas_clip(&ui->canvas, &box);
    draw_lines(race, &ui->canvas, box);
    for (int i = 0; i < race->lane_count; i++)
        draw_lane(&race->lanes[i], lab_level, ui, track_row(race, box, i));
    canvas_clip(&ui->canvas, NULL);
}
