/* A card for each lab. */
#include "screens/labs/lab_list.h"
#include "screens/title/page.h"

enum { GAP = 4, TOP = SHEET_TOP + 8, HEIGHT = 162 };

static void lay_out(Title *title, const Shell *shell) {
    (void)shell;
    int count = 1;
    while (lab_at(count))
        count++;
    int spacing = (SHEET_RIGHT - SHEET_LEFT + GAP) / count;
    for (int i = 0; i < count; i++)
        menu_add(&title->menu, ITEM_TILE, i, box_at(SHEET_LEFT + i * spacing, TOP, spacing - GAP, HEIGHT),
                 lab_at(i)->title);
    sheet_add_back(&title->menu);
}

static ScreenRequest choose(Title *title, Shell *shell, MenuChoice choice) {
    (void)title;
    (void)shell;
    return (ScreenRequest){REQUEST_LAB, .lab = lab_at(choice.id)};
}

static void draw_card(const Ui *ui, const MenuItem *card, bool is_selected) {
    static const Emblem emblems[] = {EMBLEM_SCREEN, EMBLEM_STOPWATCH, EMBLEM_FLAG, EMBLEM_SHAPES};
    double middle = floor((card->box.min.x + card->box.max.x) / 2);
    ui_emblem(ui, UI_LARGE_EMBLEMS, card->id < COUNT_OF(emblems) ? emblems[card->id] : EMBLEM_LABS,
              vec2(middle, TOP + 34), is_selected ? COLOUR_NONE : COLOUR_SILVER);
    ui_text(ui, (Style){FONT_HEADING, is_selected ? COLOUR_YELLOW : COLOUR_WHITE, ALIGN_CENTRE},
            vec2(middle, TOP + 64), "%s", card->label);
    Box text = box_grown(card->box, -5);
    text.min.y = TOP + 82;
    ui_paragraph(ui, (Style){FONT_TEXT, is_selected ? COLOUR_WHITE : COLOUR_STEEL, ALIGN_CENTRE}, text,
                 lab_at(card->id)->about);
}

static void draw(const Title *title, const Shell *shell) {
    const Menu *menu = &title->menu;
    ui_dim(&shell->ui, 0.4);
    Ui ui = sheet_draw(shell, EMBLEM_LABS, "Labs", menu->opened_at);
    menu_draw(menu, &ui, shell->time);
    for (const MenuItem *item = menu->items; item < menu->items + menu->count; item++)
        if (item->kind == ITEM_TILE) draw_card(&ui, item, item == menu_selected(menu));
    sheet_draw_advice(&ui, "Every scene shows the code that runs it, and can be paused and stepped.");
}

const PageHooks LABS_PAGE = {.lay_out = lay_out, .choose = choose, .draw = draw};
