/* The whole level in small, along the bottom; and beside it, whether it can be flown. */
#include "screens/editor/parts.h"

#include "screens/menus/sheet.h"

enum {
    LEFT = 2,
    WIDTH = 366,
    TOP = VIEW_HEIGHT + 1,
    HEIGHT = HUD_HEIGHT - 2,
    VERDICT_LEFT = LEFT + WIDTH + 4
};

/* The strip's pixels to one of the map's. A short level is not stretched out of all likeness. */
static Vec2 scale_of(const Editor *editor) {
    const Chart *chart = &editor->work.chart;
    return vec2((double)WIDTH / int_max(chart->columns, 4 * VIEW_COLUMNS) / TILE_SIDE,
                (double)HEIGHT / chart->rows / TILE_SIDE);
}

static Vec2 on_strip(const Editor *editor, Vec2 point) {
    Vec2 scale = scale_of(editor);
    return vec2(floor(LEFT + point.x * scale.x), floor(TOP + point.y * scale.y));
}

static bool find_block(const Editor *editor, Vec2 *at) {
    const Route *route = editor->likeness.route;
    if (route && route->verdict == ROUTE_BLOCKED) *at = route->points[route->point_count - 1];
    return route && route->verdict == ROUTE_BLOCKED;
}

bool strip_has(Vec2 point) {
    return point.y >= VIEW_HEIGHT;
}

void strip_point(Editor *editor) {
    Vec2 scale = scale_of(editor);
    Vec2 at = vec2((editor->pointer.x - LEFT) / scale.x, (editor->pointer.y - TOP) / scale.y);
    if (editor->pointer.x < VERDICT_LEFT || find_block(editor, &at)) camera_centre(editor, at);
}

static void draw_rock(const Editor *editor, const Ui *ui, int width) {
    Vec2 scale = scale_of(editor);
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0, run = 0; x <= width; x++) {
            Spot spot = spot_at(vec2((x + 0.5) / scale.x, (y + (double)y / HEIGHT) / scale.y));
            bool is_solid = x < width && painting_is_solid(&editor->work, spot);
            if (!is_solid && run > 0)
                canvas_fill(&ui->canvas, box_at(LEFT + x - run, TOP + y, run, 1), COLOUR_STEEL);
            run = is_solid ? run + 1 : 0;
        }
    }
}

static void draw_dot(const Editor *editor, const Ui *ui, Vec2 point, double half, Colour colour) {
    canvas_fill(&ui->canvas, box_around(vec2_add(on_strip(editor, point), vec2(0.5, 0.5)), vec2(half, half)),
                colour);
}

static void draw_verdict(const Editor *editor, const Ui *ui) {
    const Route *route = workpiece_is_whole(&editor->work) ? editor->likeness.route : NULL;
    char text[48] = "Looking for a way…";
    Colour colour = COLOUR_STEEL;
    if (editor->work.broken) {
        snprintf(text, sizeof text, "It has an error");
        colour = COLOUR_PINK;
    } else if (route && route->verdict == ROUTE_FOUND) {
        snprintf(text, sizeof text, "Can be flown: %.12s", figure_of_time(route->seconds, false).text);
        colour = COLOUR_GREEN;
    } else if (route && route->verdict == ROUTE_BLOCKED) {
        snprintf(text, sizeof text, "Blocked at column %d", route->blocked_column);
        colour = COLOUR_ORANGE;
    } else if (route) {
        snprintf(text, sizeof text, "%s",
                 route->verdict == ROUTE_NOT_NEEDED ? "One screen" : "Cannot be proved");
    }
    ui_text(ui, (Style){FONT_SMALL, colour, ALIGN_CENTRE}, vec2((VERDICT_LEFT + VIEW_WIDTH) / 2.0, TOP + 4),
            "%s", text);
}

void strip_draw(const Editor *editor, const Ui *ui) {
    enum { MOST_DOTS = 1000 };
    const Level *level = editor_level(editor);
    int width = (int)on_strip(editor, vec2(editor->work.chart.columns * TILE_SIDE, 0)).x - LEFT;
    canvas_fill(&ui->canvas, box_at(0, VIEW_HEIGHT, VIEW_WIDTH, HUD_HEIGHT), COLOUR_INK);
    canvas_fill(&ui->canvas, box_at(LEFT, TOP, width, HEIGHT), colour_faded(COLOUR_SLATE, 0.6));
    draw_rock(editor, ui, width);
    for (int i = 0; i < level->placement_count; i += 1 + level->placement_count / MOST_DOTS) {
        Role role = level->kinds[level->placements[i].kind].role;
        if (role != ROLE_CUE)
            draw_dot(editor, ui, level->placements[i].at, 0.5,
                     role == ROLE_PICKUP ? COLOUR_GREEN : COLOUR_PINK);
    }
    for (int i = 0; i < level->checkpoint_count; i++)
        draw_dot(editor, ui, level->checkpoints[i], 1.5, COLOUR_CYAN);
    Vec2 block;
    if (find_block(editor, &block))
        canvas_fill(&ui->canvas, box_at(on_strip(editor, block).x - 1, TOP, 3, HEIGHT), COLOUR_ORANGE);
    Box shown = box_moved(editor_window(editor), editor->camera);
    Box frame = {on_strip(editor, shown.min), on_strip(editor, shown.max)};
    frame.max = vec2(scalar_clamp(frame.max.x, frame.min.x + 3, VERDICT_LEFT),
                     scalar_max(frame.max.y, frame.min.y + 3));
    canvas_outline(&ui->canvas, shape_box(frame), COLOUR_YELLOW);
    draw_verdict(editor, ui);
}
