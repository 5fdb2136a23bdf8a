#include "screens/labs_menu.h"

enum { MOST_ROWS = 8, LEFT = 60, TOP = 58, WIDTH = VIEW_WIDTH - 2 * LEFT, HEIGHT = 128, LIST_WIDTH = 120 };

static MenuLayout layout_of(const char *labels[MOST_ROWS]) {
    int count = 0;
    for (; count < MOST_ROWS - 1 && lab_at(count); count++)
        labels[count] = lab_at(count)->title;
    labels[count++] = "Back";
    return (MenuLayout){labels, count, box_at(LEFT + 14, TOP + 36, LIST_WIDTH, count * MENU_ROW_HEIGHT)};
}

int labs_menu_handle(Menu *menu, const Shell *shell, const SDL_Event *event) {
    const char *labels[MOST_ROWS];
    int row = menu_handle(menu, layout_of(labels), shell, event);
    return row >= 0 && !lab_at(row) ? MENU_BACK : row;
}

void labs_menu_draw(const Menu *menu, const Shell *shell) {
    const Ui *ui = &shell->ui;
    const char *labels[MOST_ROWS];
    MenuLayout layout = layout_of(labels);
    menu_draw_panel(ui, box_at(LEFT, TOP, WIDTH, HEIGHT), COLOUR_CYAN, "Labs");
    menu_draw(menu, layout, shell);
    Box details = {{layout.area.max.x + 10, layout.area.min.y}, {LEFT + WIDTH - 14, TOP + HEIGHT - 14}};
    ui_frame(ui, UI_WELL, details, 1);
    const Lab *lab = lab_at(menu->selected);
    if (lab)
        ui_paragraph(ui, (Style){FONT_TEXT, COLOUR_SILVER, ALIGN_LEFT}, box_grown(details, -8), lab->about);
}
