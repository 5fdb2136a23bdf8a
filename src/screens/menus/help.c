#include "screens/menus/help.h"

#include "screens/input/keys.h"
#include "screens/menus/sheet.h"

#define KEY(name) keys_label(SDL_SCANCODE_##name).text

enum {
    LEFT = SHEET_LEFT + 14,
    KEYS = LEFT + 40,
    PAD = 192,
    MOUSE = 236,
    MIDDLE = 298,
    RIGHT = MIDDLE + 14,
    TOP = SHEET_TOP + 14,
    SPACING = 17
};

typedef struct {
    char text[240];
} Caps;

/* The key caps of these actions: all of the first set, and then the second. */
static Caps caps_of(const Bindings *bindings, Device device, const Action *actions, int count) {
    Caps caps = {""};
    for (int set = 0; set < SET_COUNT; set++) {
        for (int i = 0; i < count; i++) {
            int code = bindings->codes[device][actions[i]][set];
            size_t length = strlen(caps.text);
            if (code != UNBOUND)
                snprintf(caps.text + length, sizeof caps.text - length, "%s[%s]",
                         i == 0 && length > 0 ? "  " : "", keys_code_label(device, code).text);
        }
    }
    return caps;
}

static void draw_control(const Ui *ui, int row, const char *meaning, const char *keys, const char *pad,
                         const char *mouse) {
    Style style = {FONT_TEXT, COLOUR_SILVER, ALIGN_LEFT};
    double y = TOP + 16 + row * SPACING;
    ui_text(ui, (Style){FONT_TEXT, COLOUR_WHITE, ALIGN_LEFT}, vec2(LEFT, y), "%s", meaning);
    ui_key_line(ui, style, vec2(KEYS, y), keys);
    ui_key_line(ui, style, vec2(PAD, y), pad);
    ui_key_line(ui, style, vec2(MOUSE, y), mouse);
}

static void draw_controls(const Bindings *bindings, const Ui *ui) {
    static const struct {
        const char *meaning;
        Action action;
    } buttons[] = {
        {"Fire", ACTION_FIRE}, {"Guard", ACTION_GUARD}, {"Bomb", ACTION_BOMB}, {"Slow", ACTION_SLOW}};
    static const Action wasd[] = {ACTION_UP, ACTION_LEFT, ACTION_DOWN, ACTION_RIGHT};
    sheet_draw_subheading(ui, vec2(LEFT, TOP), PAD - 8, "Fly");
    sheet_draw_subheading(ui, vec2(PAD, TOP), MOUSE - 8, "Pad");
    sheet_draw_subheading(ui, vec2(MOUSE, TOP), MIDDLE - 12, "Mouse");
    draw_control(ui, 0, "Move", caps_of(bindings, DEVICE_KEYS, wasd, COUNT_OF(wasd)).text, "Stick", "Point");
    for (int i = 0; i < COUNT_OF(buttons); i++)
        draw_control(ui, 1 + i, buttons[i].meaning,
                     caps_of(bindings, DEVICE_KEYS, &buttons[i].action, 1).text,
                     caps_of(bindings, DEVICE_PAD, &buttons[i].action, 1).text,
                     caps_of(bindings, DEVICE_MOUSE, &buttons[i].action, 1).text);
    draw_control(ui, 5, "Rewind", "hold [Backspace]", "[Back]", "");
    draw_control(ui, 6, "Pause", "[Esc]", "[Start]", "[Middle]");
    draw_control(ui, 7, "Screen", "[F11] or [Alt][Enter]", "", "");
}

static void draw_tool(const Ui *ui, int row, const char *key, const char *meaning) {
    char cap[sizeof(Label) + 2];
    double y = TOP + 16 + row * SPACING;
    snprintf(cap, sizeof cap, "[%s]", key);
    ui_key_line(ui, (Style){FONT_TEXT, COLOUR_SILVER, ALIGN_LEFT}, vec2(RIGHT, y), cap);
    ui_text(ui, (Style){FONT_TEXT, COLOUR_WHITE, ALIGN_LEFT}, vec2(RIGHT + 28, y), "%s", meaning);
}

static void draw_tools(const Ui *ui) {
    sheet_draw_subheading(ui, vec2(RIGHT, TOP), SHEET_RIGHT - 14, "See how it works");
    ui_key_line(ui, (Style){FONT_TEXT, COLOUR_WHITE, ALIGN_LEFT}, vec2(RIGHT, TOP + 16),
                "[1] to [0] Frame cap:");
    ui_text(ui, (Style){FONT_TEXT, COLOUR_SILVER, ALIGN_LEFT}, vec2(RIGHT + 28, TOP + 16 + SPACING),
            "5 to 240, none, vsync");
    draw_tool(ui, 2, "Tab", "Timing panel");
    draw_tool(ui, 3, KEY(H), "Collision X-ray");
    sheet_draw_subheading(ui, vec2(RIGHT, TOP + 18 + 4 * SPACING), SHEET_RIGHT - 14,
                          "With either of those up");
    draw_tool(ui, 5, KEY(M), "Next kind of motion");
    draw_tool(ui, 6, KEY(COMMA), "Slow motion");
    draw_tool(ui, 7, KEY(PERIOD), "Single steps");
}

void help_draw(const Shell *shell) {
    ui_dim(&shell->ui, 0.5);
    Ui ui = sheet_draw(shell, EMBLEM_HELP, "Help", shell->covered_at);
    ui_frame(&ui, UI_PANEL, (Box){{SHEET_LEFT, SHEET_TOP}, {MIDDLE, SHEET_BOTTOM - 31}}, 1);
    ui_frame(&ui, UI_PANEL, (Box){{MIDDLE + 3, SHEET_TOP}, {SHEET_RIGHT, SHEET_BOTTOM - 31}}, 1);
    draw_controls(&shell->profile.settings.bindings, &ui);
    draw_tools(&ui);

    char advice[200];
    snprintf(advice, sizeof advice,
             "Try Tab, then 1 and 8: the picture changes and the speed does not. Then press %s for the old "
             "games' way, and try again.",
             KEY(M));
    sheet_draw_advice(&ui, shell->devices.last_used == DEVICE_TOUCH
                               ? "Drag anywhere to fly, and the ship fires by itself. Hold Guard to return "
                                 "gold shots. The frame caps are in the menu at the top left."
                               : advice);
    Menu way_back;
    menu_open(&way_back, shell->covered_at);
    sheet_add_back(&way_back);
    menu_draw(&way_back, &ui, shell->time);
}
