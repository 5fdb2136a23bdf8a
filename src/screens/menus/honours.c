#include "screens/menus/honours.h"

void honours_draw_grade(const Ui *ui, Grade grade, Vec2 centre, int scale) {
    static const char *const letters[] = {"", "C", "B", "A", "S"};
    const Colour colours[] = {COLOUR_NONE, COLOUR_SAND, COLOUR_CYAN, COLOUR_GREEN, COLOUR_YELLOW};
    Style style = {FONT_HEADING, colours[grade], ALIGN_CENTRE};
    Vec2 top = vec2(centre.x, centre.y - scale * ui_text_height(FONT_HEADING) / 2.0);
    if (scale == 1) {
        ui_text(ui, style, top, "%s", letters[grade]);
        return;
    }
    Ui large = ui_shifted(ui, top);
    large.canvas.origin = vec2_scale(large.canvas.origin, 2.0 / scale);
    large.canvas.scale *= scale / 2;
    large.written = NULL;
    ui_headline(&large, style, vec2(0, 0), letters[grade]);
}

void honours_draw_medal(const Ui *ui, Medal medal, bool is_won, Vec2 centre) {
    static const Emblem emblems[] = {EMBLEM_SWEEP, EMBLEM_RALLY, EMBLEM_UNHURT};
    ui_emblem(ui, UI_EMBLEMS, emblems[medal], centre, is_won ? COLOUR_NONE : COLOUR_SLATE);
}

Colour honours_medal_colour(Medal medal) {
    return medal == MEDAL_SWEEP ? COLOUR_PINK : medal == MEDAL_RALLY ? COLOUR_YELLOW : COLOUR_CYAN;
}
