#include "screens/labs/common/chrome.h"

#include "screens/input/keys.h"
#include "view/hud.h"

#define COLOUR_NIGHT ((Colour){0x12, 0x12, 0x28, 255})

enum {
    RULE_Y = 17,
    CAPTION_TOP = CHROME_BOTTOM + 3,
    CAPTION_HEIGHT = 18,
    KEYS_Y = VIEW_HEIGHT - 9,
    KEY_GAP = 6,
    KEY_ROW_HEIGHT = 12
};

void chrome_draw_heading(const Ui *ui, const char *title, const char *aside) {
    canvas_fill(&ui->canvas, box_at(0, 0, VIEW_WIDTH, RULE_Y), COLOUR_INK);
    canvas_fill(&ui->canvas, box_at(0, RULE_Y, VIEW_WIDTH, 1), COLOUR_SLATE);
    canvas_fill(&ui->canvas, (Box){{0, RULE_Y + 1}, {VIEW_WIDTH, SCREEN_HEIGHT}}, COLOUR_NIGHT);
    ui_text(ui, (Style){FONT_HEADING, COLOUR_CYAN, ALIGN_LEFT}, vec2(CHROME_LEFT, 4), "%s", title);
    ui_text(ui, (Style){FONT_TEXT, COLOUR_STEEL, ALIGN_RIGHT}, vec2(CHROME_RIGHT, 5), "%s", aside);
}

void chrome_draw_caption(const Ui *ui, const char *text) {
    ui_paragraph(ui, (Style){FONT_TEXT, COLOUR_WHITE, ALIGN_LEFT},
                 box_at(CHROME_LEFT, CAPTION_TOP, CHROME_RIGHT - CHROME_LEFT, CAPTION_HEIGHT), text);
}

typedef struct {
    char text[80];
    Box box;
} ListedKey;

/* A key that is not at the foot gets no text. One with no words of its own stands close to the next. */
static void lay_out(const Shell *shell, const LabKeys *keys, ListedKey foot[LAB_KEY_LIMIT]) {
    Vec2 line = vec2(CHROME_LEFT, KEYS_Y);
    Vec2 strip = vec2(CHROME_LEFT, HUD_TEXT_Y);
    for (int i = 0; i < keys->count; i++) {
        LabKey key = keys->items[i];
        ListedKey *listed = &foot[i];
        *listed = (ListedKey){0};
        if (!key.does) continue;
        Vec2 *at = key.is_on_strip ? &strip : &line;
        snprintf(listed->text, sizeof listed->text, "%s%s%s",
                 lab_key_caps(key, shell->devices.last_used).text, *key.does ? " " : "", key.does);
        listed->box =
            box_at(at->x, at->y - 2, ui_key_line_width(&shell->ui, FONT_SMALL, listed->text), KEY_ROW_HEIGHT);
        at->x = listed->box.max.x + (*key.does ? KEY_GAP : 4);
    }
}

void chrome_draw_foot(const Shell *shell, const LabKeys *keys, bool is_paused) {
    Label cap = cap_label(shell->display.cap);
    hud_draw_strip(&shell->ui, (LoopReadout){.cap = cap.text,
                                             .fps = meter_fps(&shell->display.loop_meter),
                                             .is_paused = is_paused,
                                             .has_no_speed = true});
    ListedKey foot[LAB_KEY_LIMIT];
    lay_out(shell, keys, foot);
    for (int i = 0; i < keys->count; i++)
        ui_key_line(&shell->ui, (Style){FONT_SMALL, COLOUR_SILVER, ALIGN_LEFT},
                    vec2(foot[i].box.min.x, foot[i].box.min.y + 2), foot[i].text);
}

SDL_Scancode chrome_key_at(const Shell *shell, const LabKeys *keys, Vec2 point) {
    ListedKey foot[LAB_KEY_LIMIT];
    lay_out(shell, keys, foot);
    for (int i = 0; i < keys->count; i++)
        if (*foot[i].text && box_contains(box_grown(foot[i].box, 2), point)) return keys->items[i].key;
    return SDL_SCANCODE_UNKNOWN;
}
