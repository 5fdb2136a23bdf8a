#include "screens/menus/menu.h"

#define GLIDE_SECONDS 0.11
#define GLINT_SECONDS 0.4

enum { TALL_BUTTON = 22, ARROW_WIDTH = 4 };

/* `way` is 1 to point right, and -1 left. */
static void draw_arrow(const Ui *ui, Vec2 base, int way, Colour colour) {
    for (int i = 0; i < ARROW_WIDTH; i++)
        canvas_fill(&ui->canvas,
                    box_at(base.x + way * i, base.y - ARROW_WIDTH + 1 + i, 1, 2 * (ARROW_WIDTH - i) - 1),
                    colour);
}

static void draw_choice(const MenuItem *item, const Ui *ui, double text_y, bool is_selected) {
    Box dial = menu_dial(item);
    Colour arrows = is_selected ? COLOUR_CYAN : COLOUR_SLATE;
    draw_arrow(ui, vec2(dial.min.x + ARROW_WIDTH + 1, text_y + 3), -1, arrows);
    draw_arrow(ui, vec2(dial.max.x - ARROW_WIDTH - 2, text_y + 3), 1, arrows);
    Colour colour = strcmp(item->value, "Off") == 0 ? COLOUR_STEEL : COLOUR_YELLOW;
    ui_paragraph(ui, (Style){FONT_TEXT, colour, ALIGN_CENTRE},
                 (Box){{dial.min.x + 8, text_y}, {dial.max.x - 8, text_y + 8}}, item->value);
}

static void draw_gauge(const MenuItem *item, const Ui *ui, double text_y) {
    Box dial = menu_dial(item);
    double spacing = floor((dial.max.x - dial.min.x) / item->top_level);
    for (int i = 0; i < item->top_level; i++) {
        double height = 3 + floor(6.0 * i / (item->top_level - 1));
        Box bar = box_at(dial.min.x + 2 + i * spacing, text_y + 8 - height, spacing - 2, height);
        canvas_fill(&ui->canvas, bar, i < item->level ? COLOUR_ORANGE : COLOUR_SLATE);
        bar.max.y = bar.min.y + 2;
        if (i < item->level) canvas_fill(&ui->canvas, bar, COLOUR_YELLOW);
    }
}

static void draw_face(const MenuItem *item, const Ui *ui, bool is_selected) {
    Box box = item->box;
    bool is_tall = box.max.y - box.min.y >= TALL_BUTTON;
    double text_y = floor((box.min.y + box.max.y - (is_tall ? 10 : 7)) / 2);
    Style style = {is_tall ? FONT_HEADING : FONT_TEXT, is_selected ? COLOUR_WHITE : COLOUR_SILVER,
                   ALIGN_LEFT};
    switch (item->kind) {
    case ITEM_TILE: return;
    case ITEM_BUTTON: style.align = ALIGN_CENTRE; break;
    case ITEM_CHOICE: draw_choice(item, ui, text_y, is_selected); break;
    case ITEM_GAUGE: draw_gauge(item, ui, text_y); break;
    }
    double margin = item->kind == ITEM_BUTTON ? 3 : 7;
    ui_paragraph(ui, style, (Box){{box.min.x + margin, text_y}, {box.max.x - margin, text_y + 10}},
                 item->label);
}

static Vec2 whole(Vec2 point) {
    return vec2(round(point.x), round(point.y));
}

static void draw_highlight(const Menu *menu, const Ui *ui, double time) {
    Box box = menu_selected(menu)->box;
    double way = menu_ease(time, menu->moved_at, GLIDE_SECONDS);
    if (way < 1)
        box = (Box){whole(vec2_lerp(menu->moved_from.min, box.min, way)),
                    whole(vec2_lerp(menu->moved_from.max, box.max, way))};
    ui_frame(ui, UI_HIGHLIGHT, box_grown(box, 1), 0.3);
    ui_frame(ui, UI_HIGHLIGHT, box, 1);
    canvas_fill(&ui->canvas, box_grown(box, -1),
                colour_faded(COLOUR_CYAN, 0.3 * (1 - menu_ease(time, menu->moved_at, GLINT_SECONDS))));
}

void menu_draw(const Menu *menu, const Ui *ui, double time) {
    for (int i = 0; i < menu->count; i++)
        ui_frame(ui, UI_BUTTON, menu->items[i].box, 0.92);
    if (menu->count > 0) draw_highlight(menu, ui, time);
    for (int i = 0; i < menu->count; i++)
        draw_face(&menu->items[i], ui, &menu->items[i] == menu_selected(menu));
}
