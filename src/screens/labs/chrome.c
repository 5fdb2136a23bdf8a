#include "screens/labs/chrome.h"

#include "screens/shell/keys.h"
#include "view/hud.h"

#define COLOUR_NIGHT ((Colour){0x12, 0x12, 0x28, 255})

enum { RULE_Y = 17, CAPTION_TOP = CHROME_BOTTOM + 5, CAPTION_HEIGHT = 18, KEYS_Y = VIEW_HEIGHT - 11 };

void chrome_draw_heading(const Ui *ui, const char *title, const char *aside) {
    canvas_fill(&ui->canvas, box_at(0, 0, VIEW_WIDTH, RULE_Y), COLOUR_INK);
    canvas_fill(&ui->canvas, box_at(0, RULE_Y, VIEW_WIDTH, 1), COLOUR_SLATE);
    canvas_fill(&ui->canvas, (Box){{0, RULE_Y + 1}, {VIEW_WIDTH, SCREEN_HEIGHT}}, COLOUR_NIGHT);
    ui_text(ui, (Style){FONT_HEADING, COLOUR_CYAN, ALIGN_LEFT}, vec2(CHROME_LEFT, 4), "%s", title);
    ui_text(ui, (Style){FONT_SMALL, COLOUR_STEEL, ALIGN_RIGHT}, vec2(CHROME_RIGHT, 7), "%s", aside);
}

void chrome_draw_caption(const Ui *ui, const char *text) {
    ui_paragraph(ui, (Style){FONT_TEXT, COLOUR_WHITE, ALIGN_LEFT},
                 box_at(CHROME_LEFT, CAPTION_TOP, CHROME_RIGHT - CHROME_LEFT, CAPTION_HEIGHT), text);
}

void chrome_draw_keys(const Ui *ui, const char *format, ...) {
    char line[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    ui_key_line(ui, (Style){FONT_SMALL, COLOUR_SILVER, ALIGN_LEFT}, vec2(CHROME_LEFT, KEYS_Y), line);
}

void chrome_draw_strip(const Shell *shell) {
    Label cap = cap_label(shell->display.cap);
    hud_draw_strip(
        &shell->ui,
        (LoopReadout){.cap = cap.text, .fps = meter_fps(&shell->display.loop_meter), .has_no_speed = true});
    ui_key_line(&shell->ui, (Style){FONT_SMALL, COLOUR_SILVER, ALIGN_LEFT}, vec2(CHROME_LEFT, HUD_TEXT_Y),
                "[Esc] back   [1] to [0] frame cap   [F11] full screen");
}

bool chrome_is_overlay_key(const SDL_Event *event) {
    return keys_pressed(event) == SDL_SCANCODE_TAB || keys_pressed(event) == SDL_SCANCODE_H;
}
