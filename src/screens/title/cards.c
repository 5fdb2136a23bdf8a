#include "screens/title/cards.h"

enum { GAP = 4, WIDEST_SPACING = 140, TOP = SHEET_TOP + 8, HEIGHT = 162 };

void cards_lay_out(Menu *menu, const Card *cards, int count) {
    int spacing = int_min((SHEET_RIGHT - SHEET_LEFT + GAP) / count, WIDEST_SPACING);
    int left = (VIEW_WIDTH - count * spacing + GAP) / 2;
    for (int i = 0; i < count; i++)
        menu_add(menu, ITEM_TILE, i, box_at(left + i * spacing, TOP, spacing - GAP, HEIGHT), cards[i].label);
    sheet_add_back(menu);
}

static void draw_card(const Ui *ui, const Card *card, Box box, bool is_selected) {
    double middle = floor((box.min.x + box.max.x) / 2);
    ui_emblem(ui, UI_LARGE_EMBLEMS, card->emblem, vec2(middle, TOP + 34),
              is_selected ? COLOUR_NONE : COLOUR_SILVER);
    ui_text(ui, (Style){FONT_HEADING, is_selected ? COLOUR_YELLOW : COLOUR_WHITE, ALIGN_CENTRE},
            vec2(middle, TOP + 64), "%s", card->label);
    Box text = box_grown(box, -5);
    text.min.y = TOP + 82;
    ui_paragraph(ui, (Style){FONT_TEXT, is_selected ? COLOUR_WHITE : COLOUR_STEEL, ALIGN_CENTRE}, text,
                 card->about);
}

void cards_draw(const Menu *menu, const Shell *shell, const Card *cards, Card heading) {
    ui_dim(&shell->ui, 0.4);
    Ui ui = sheet_draw(shell, heading.emblem, heading.label, menu->opened_at);
    menu_draw(menu, &ui, shell->time);
    for (const MenuItem *item = menu->items; item < menu->items + menu->count; item++)
        if (item->kind == ITEM_TILE) draw_card(&ui, &cards[item->id], item->box, item == menu_selected(menu));
    sheet_draw_advice(&ui, heading.about);
}
