#include "screens/labs/common/chrome.h"

#include "screens/input/keys.h"
#include "view/hud.h"

#define COLOUR_NIGHT ((Colour){0x12, 0x12, 0x28, 255})

enum {
    RULE_Y = 17,
    CAPTION_TOP = CHROME_BOTTOM + 5,
    CAPTION_HEIGHT = 18,
    KEYS_Y = VIEW_HEIGHT - 11,
    KEY_GAP = 8,
    KEY_ROW_HEIGHT = 12
};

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

static LabKeys common_keys(void) {
    LabKeys keys = {0};
    lab_keys_add(&keys, SDL_SCANCODE_ESCAPE, LAB_BUTTON(B), "leave");
    lab_keys_remark(&keys, "[1] to [0] frame cap");
    lab_keys_add(&keys, SDL_SCANCODE_F11, UNBOUND, "fullscreen");
    return keys;
}

typedef struct {
    char text[80];
    Box box;
} ListedKey;

/* A key that is not in the line gets no text. */
static void lay_out(const Shell *shell, const LabKeys *keys, double y, ListedKey line[LAB_KEY_LIMIT]) {
    double x = CHROME_LEFT;
    for (int i = 0; i < keys->count; i++) {
        LabKey item = keys->items[i];
        ListedKey *listed = &line[i];
        *listed = (ListedKey){0};
        if (!*item.does) continue;
        if (item.key == SDL_SCANCODE_UNKNOWN)
            snprintf(listed->text, sizeof listed->text, "%s", item.does);
        else
            snprintf(listed->text, sizeof listed->text, "[%s] %s",
                     lab_keys_label(shell->devices.last_used, item.key, item.button).text, item.does);
        listed->box =
            box_at(x, y - 2, ui_key_line_width(&shell->ui, FONT_SMALL, listed->text), KEY_ROW_HEIGHT);
        x = listed->box.max.x + KEY_GAP;
    }
}

static void draw_line(const Shell *shell, const LabKeys *keys, double y) {
    ListedKey line[LAB_KEY_LIMIT];
    lay_out(shell, keys, y, line);
    for (int i = 0; i < keys->count; i++)
        ui_key_line(&shell->ui, (Style){FONT_SMALL, COLOUR_SILVER, ALIGN_LEFT}, vec2(line[i].box.min.x, y),
                    line[i].text);
}

void chrome_draw_foot(const Shell *shell, const LabKeys *keys) {
    Label cap = cap_label(shell->display.cap);
    LabKeys common = common_keys();
    draw_line(shell, keys, KEYS_Y);
    hud_draw_strip(
        &shell->ui,
        (LoopReadout){.cap = cap.text, .fps = meter_fps(&shell->display.loop_meter), .has_no_speed = true});
    draw_line(shell, &common, HUD_TEXT_Y);
}

static SDL_Scancode key_in_line(const Shell *shell, const LabKeys *keys, double y, Vec2 point) {
    ListedKey line[LAB_KEY_LIMIT];
    lay_out(shell, keys, y, line);
    for (int i = 0; i < keys->count; i++)
        if (*line[i].text && box_contains(box_grown(line[i].box, 2), point)) return keys->items[i].key;
    return SDL_SCANCODE_UNKNOWN;
}

SDL_Scancode chrome_key_at(const Shell *shell, const LabKeys *keys, Vec2 point) {
    LabKeys common = common_keys();
    return point.y < VIEW_HEIGHT ? key_in_line(shell, keys, KEYS_Y, point)
                                 : key_in_line(shell, &common, HUD_TEXT_Y, point);
}
