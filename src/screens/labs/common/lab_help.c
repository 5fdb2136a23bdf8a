#include "screens/labs/common/lab_help.h"

#include "screens/menus/sheet.h"

enum { TOP = SHEET_TOP + 9, SPACING = 16, MIDDLE = 196, BOTTOM = SHEET_BOTTOM - 31, INSET = 10 };

/* On a key cap, these two are a dot each. */
static KeyCaps spelt_out(KeyCaps caps) {
    if (strcmp(caps.text, "[,]") == 0) return (KeyCaps){"[Comma]"};
    return strcmp(caps.text, "[.]") == 0 ? (KeyCaps){"[Period]"} : caps;
}

/* The keys that all labs have are at the left, and this lab's at the right. */
static void draw_keys(const LabKeys *keys, const Shell *shell, const Ui *ui, bool is_common) {
    Box panel = is_common ? (Box){{SHEET_LEFT, SHEET_TOP}, {MIDDLE, BOTTOM}}
                          : (Box){{MIDDLE + 3, SHEET_TOP}, {SHEET_RIGHT, BOTTOM}};
    Vec2 at = vec2(panel.min.x + INSET, TOP);
    ui_frame(ui, UI_PANEL, panel, 1);
    sheet_draw_subheading(ui, at, panel.max.x - INSET, is_common ? "In every lab" : "In this one");
    for (const LabKey *key = keys->items; key < keys->items + keys->count; key++) {
        if (key->is_common != is_common) continue;
        at.y += SPACING;
        ui_key_line(ui, (Style){FONT_TEXT, COLOUR_SILVER, ALIGN_LEFT}, at,
                    spelt_out(lab_key_caps(*key, shell->devices.last_used)).text);
        ui_text(ui, (Style){FONT_TEXT, COLOUR_WHITE, ALIGN_LEFT}, vec2(at.x + (is_common ? 46 : 62), at.y),
                "%s", key->help);
    }
}

void lab_help_draw(const Lab *lab, const void *self, const Shell *shell) {
    LabKeys keys = lab->keys(self, shell);
    lab_keys_add(&keys, (LabKey){SDL_SCANCODE_F11, UNBOUND, .help = "Fullscreen", .is_common = true});
    lab_keys_add(&keys, (LabKey){.caps = "[1] to [0]", .help = "Frame cap", .is_common = true});

    Ui ui = sheet_draw(shell, EMBLEM_HELP, lab->title, shell->covered_at);
    draw_keys(&keys, shell, &ui, true);
    draw_keys(&keys, shell, &ui, false);
    sheet_draw_advice(&ui,
                      "The code on each scene is the code that runs it. Its values, in yellow, are live.");
    Menu way_back;
    menu_open(&way_back, shell->covered_at);
    sheet_add_back(&way_back);
    menu_draw(&way_back, &ui, shell->time);
}
