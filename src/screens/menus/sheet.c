#include "screens/menus/sheet.h"

#include <inttypes.h>

#define ENTRANCE_SECONDS 0.25

enum { BANNER_HEIGHT = 36, SLIDE = 28 };

void sheet_add_back(Menu *menu) {
    menu_add(menu, ITEM_BUTTON, MENU_BACK, box_at(VIEW_WIDTH - 62, 4, 56, ROW_HEIGHT), "← Back");
}

void sheet_add_difficulty(Menu *menu, int id, Box box, const char *label, const Shell *shell) {
    menu_add_choice(menu, id, box, label,
                    difficulty_name((Difficulty)shell_setting(shell, SETTING_DIFFICULTY)));
}

void sheet_turn_difficulty(Shell *shell, int notches) {
    int place = shell_setting(shell, SETTING_DIFFICULTY) - DIFFICULTY_EASY;
    shell_choose(shell, SETTING_DIFFICULTY, DIFFICULTY_EASY + menu_turned(place, notches, DIFFICULTY_COUNT));
}

Ui sheet_draw(const Shell *shell, Emblem emblem, const char *name, double opened_at) {
    double away = 1 - menu_ease(shell->time, opened_at, ENTRANCE_SECONDS);
    Ui top = ui_shifted(&shell->ui, vec2(0, -round(BANNER_HEIGHT * away)));
    ui_picture(&top, UI_BANNER, vec2(VIEW_WIDTH / 2.0, BANNER_HEIGHT / 2.0));
    ui_emblem(&top, UI_EMBLEMS, emblem, vec2(24, 15), COLOUR_NONE);
    ui_headline(&top, (Style){FONT_HEADING, COLOUR_CYAN, ALIGN_LEFT}, vec2(44, 4), name);
    return ui_shifted(&shell->ui, vec2(round(SLIDE * away), 0));
}

void sheet_draw_subheading(const Ui *ui, Vec2 at, double right, const char *text) {
    double left = at.x + 4 + ui_text(ui, (Style){FONT_SMALL, COLOUR_CYAN, ALIGN_LEFT}, at, "%s", text);
    canvas_fill(&ui->canvas, box_at(left, at.y + 2, right - left, 1), COLOUR_SLATE);
}

void sheet_draw_advice(const Ui *ui, const char *text) {
    if (!*text) return;
    Box well = {{SHEET_LEFT, SHEET_BOTTOM - 26}, {SHEET_RIGHT, SHEET_BOTTOM + 2}};
    Style style = {FONT_TEXT, COLOUR_SILVER, ALIGN_CENTRE};
    ui_frame(ui, UI_BUTTON, well, 0.94);
    if (ui_key_line_width(ui, FONT_TEXT, text) < well.max.x - well.min.x - 10)
        ui_key_line(ui, style, vec2(VIEW_WIDTH / 2.0, well.min.y + 10), text);
    else
        ui_paragraph(ui, style, box_grown(well, -5), text);
}

Figure figure_of(int64_t number) {
    char digits[24];
    int count = snprintf(digits, sizeof digits, "%" PRId64, number);
    Figure figure = {{0}};
    char *out = figure.text;
    for (int i = 0; i < count; i++) {
        if (i > (number < 0) && (count - i) % 3 == 0) *out++ = ',';
        *out++ = digits[i];
    }
    return figure;
}

Figure figure_of_time(double seconds, bool with_tenths) {
    Figure figure;
    int tenths =
        (int)scalar_clamp(10 * seconds + 0.01, 0, INT32_MAX); /* a sum of steps may fall just short */
    int length =
        snprintf(figure.text, sizeof figure.text, "%d:%02d.%d", tenths / 600, tenths / 10 % 60, tenths % 10);
    if (!with_tenths) figure.text[length - 2] = '\0';
    return figure;
}
