#include "screens/labs/tour/tour_scene.h"

Box tour_draw_code_and_sky(const TourView *view, const CodePanel *panel) {
    Box sky = box_grown(code_panel_room_above(panel, view->box), -2);
    code_panel_draw(panel, view->ui, view->box);
    lab_level_draw_sky(view->lab_level, view->ui, sky, 0.5);
    return sky;
}

void tour_draw_ship(const TourView *view, Vec2 at, double opacity) {
    Ui large = *view->ui;
    large.canvas.scale *= 2;
    lab_level_draw_ship(view->lab_level, &large, vec2_scale(at, 0.5), in_seconds(view->now), opacity);
}

static void draw_on_dark(const Ui *ui, Style style, Vec2 at, const char *text) {
    double width = ui_text_width(ui, style.font, text);
    Box box =
        box_at(at.x - (style.align == ALIGN_RIGHT ? width : 0), at.y, width, ui_text_height(style.font));
    if (*text) canvas_fill(&ui->canvas, box_grown(box, 2), colour_faded(COLOUR_INK, 0.85));
    ui_text(ui, style, at, "%s", text);
}

void tour_draw_row_name(const TourView *view, Box row, const char *name, Colour colour, const char *verdict) {
    draw_on_dark(view->ui, (Style){FONT_HEADING, COLOUR_WHITE, ALIGN_LEFT},
                 vec2(row.min.x + 4, row.min.y + 3), name);
    draw_on_dark(view->ui, (Style){FONT_HEADING, colour, ALIGN_RIGHT}, vec2(row.max.x - 4, row.min.y + 3),
                 verdict);
}

Box tour_row(Box box, int index, int count) {
    double height = floor((box.max.y - box.min.y) / count);
    return box_at(box.min.x, box.min.y + index * height, box.max.x - box.min.x, height);
}
