#include "view/court_view.h"

enum { NET_DASH = 8, GOAL_BANDS = 6 };

void court_draw_markings(const Moment *moment) {
    bool has_opponent = moment->level->pong.opponent != NONE;
    for (int y = NET_DASH / 2; has_opponent && y < VIEW_HEIGHT; y += 2 * NET_DASH)
        canvas_fill(&moment->canvas, box_at(VIEW_WIDTH / 2.0 - 1, y, 2, NET_DASH),
                    colour_faded(COLOUR_STEEL, 0.3));
    for (int band = 0; band < GOAL_BANDS; band++) {
        double opacity = 0.4 / (1 + band * band / 3.0);
        canvas_fill(&moment->canvas, box_at(2 * band, 0, 2, VIEW_HEIGHT), colour_faded(COLOUR_CYAN, opacity));
        canvas_fill(
            &moment->canvas, box_at(VIEW_WIDTH - 2 - 2 * band, 0, 2, VIEW_HEIGHT),
            colour_faded(has_opponent ? COLOUR_PINK : COLOUR_STEEL, has_opponent ? opacity : band == 0));
    }
}
