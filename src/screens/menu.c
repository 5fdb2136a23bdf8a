#include "screens/menu.h"

#include "base/trig.h"
#include "screens/keys.h"

static int rows_shown(MenuLayout layout) {
    return int_min(layout.count, (int)((layout.area.max.y - layout.area.min.y) / MENU_ROW_HEIGHT));
}

static void select_row(Menu *menu, MenuLayout layout, const Shell *shell, int row) {
    if (row != menu->selected) shell_play(shell, MENU_SOUND_MOVE);
    menu->selected = row;
    menu->first_shown = int_clamp(menu->first_shown, row - rows_shown(layout) + 1, row);
}

static bool point_at_row(Menu *menu, MenuLayout layout, const Shell *shell, int x, int y) {
    Vec2 at = window_logical_point(&shell->window, x, y);
    if (!box_contains(layout.area, at)) return false;
    int row = (int)((at.y - layout.area.min.y) / MENU_ROW_HEIGHT);
    if (row >= rows_shown(layout)) return false;
    select_row(menu, layout, shell, menu->first_shown + row);
    return true;
}

int menu_handle(Menu *menu, MenuLayout layout, const Shell *shell, const SDL_Event *event) {
    SDL_Scancode key = keys_pressed_or_repeated(event);
    int move = (key == SDL_SCANCODE_DOWN || key == SDL_SCANCODE_S) -
               (key == SDL_SCANCODE_UP || key == SDL_SCANCODE_W);
    if (move != 0) select_row(menu, layout, shell, (menu->selected + move + layout.count) % layout.count);
    if (event->type == SDL_MOUSEWHEEL)
        select_row(menu, layout, shell, int_clamp(menu->selected - event->wheel.y, 0, layout.count - 1));
    if (event->type == SDL_MOUSEMOTION && (event->motion.xrel || event->motion.yrel))
        point_at_row(menu, layout, shell, event->motion.x, event->motion.y);

    key = keys_pressed(event);
    if (key == SDL_SCANCODE_ESCAPE) return MENU_BACK;
    bool was_clicked = event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT &&
                       point_at_row(menu, layout, shell, event->button.x, event->button.y);
    if (!was_clicked && key != SDL_SCANCODE_RETURN && key != SDL_SCANCODE_SPACE && key != SDL_SCANCODE_Z)
        return MENU_NOTHING;
    shell_play(shell, MENU_SOUND_CHOOSE);
    return menu->selected;
}

void menu_draw(const Menu *menu, MenuLayout layout, const Shell *shell) {
    const Ui *ui = &shell->ui;
    Box area = layout.area;
    double middle = floor((area.min.x + area.max.x) / 2);
    int shown = rows_shown(layout);
    for (int row = 0; row < shown; row++) {
        double top = area.min.y + row * MENU_ROW_HEIGHT;
        bool is_selected = menu->first_shown + row == menu->selected;
        if (is_selected) {
            ui_frame(ui, UI_HIGHLIGHT, box_at(area.min.x, top, area.max.x - area.min.x, MENU_ROW_HEIGHT), 1);
            ui_icon(ui, ICON_CURSOR,
                    vec2(area.min.x + 10.5 + 1.5 * trig_sin(shell->time * 540), top + MENU_ROW_HEIGHT / 2.0));
        }
        ui_paragraph(ui, (Style){FONT_TEXT, is_selected ? COLOUR_WHITE : COLOUR_STEEL, ALIGN_CENTRE},
                     (Box){{area.min.x + 16, top + 4}, {area.max.x - 16, top + MENU_ROW_HEIGHT}},
                     layout.labels[menu->first_shown + row]);
    }
    Style arrow = {FONT_SMALL, COLOUR_CYAN, ALIGN_CENTRE};
    if (menu->first_shown > 0) ui_text(ui, arrow, vec2(middle, area.min.y - 6), "↑");
    if (menu->first_shown + shown < layout.count) ui_text(ui, arrow, vec2(middle, area.max.y + 1), "↓");
}

void menu_draw_panel(const Ui *ui, Box panel, Colour colour, const char *heading) {
    canvas_fill(&ui->canvas, box_at(0, 0, VIEW_WIDTH, VIEW_HEIGHT), colour_faded(COLOUR_INK, 0.45));
    ui_frame(ui, UI_PANEL, panel, 1);
    ui_text(ui, (Style){FONT_HEADING, colour, ALIGN_CENTRE},
            vec2(floor((panel.min.x + panel.max.x) / 2), panel.min.y + 12), "%s", heading);
}
