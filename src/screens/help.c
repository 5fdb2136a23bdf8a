#include "screens/help.h"

#include "screens/keys.h"
#include "screens/menu.h"

enum { LEFT_COLUMN = 44, RIGHT_COLUMN = 252, TOP = 52, ROW = 16 };

#define KEY(name) keys_label(SDL_SCANCODE_##name).text

/* The keys at the left, and what they do in a column beside them. */
__attribute__((format(printf, 5, 6))) static void
draw_row(const Ui *ui, Vec2 *at, int indent, const char *meaning, const char *keys_format, ...) {
    char keys[160];
    va_list arguments;
    va_start(arguments, keys_format);
    vsnprintf(keys, sizeof keys, keys_format, arguments);
    va_end(arguments);
    ui_key_line(ui, (Style){FONT_TEXT, COLOUR_STEEL, ALIGN_LEFT}, *at, keys);
    ui_text(ui, (Style){FONT_TEXT, COLOUR_WHITE, ALIGN_LEFT}, vec2(at->x + indent, at->y), "%s", meaning);
    at->y += ROW;
}

static Vec2 draw_heading(const Ui *ui, double x, const char *heading) {
    ui_text(ui, (Style){FONT_TEXT, COLOUR_YELLOW, ALIGN_LEFT}, vec2(x, TOP), "%s", heading);
    return vec2(x, TOP + ROW);
}

void help_draw(const Ui *ui) {
    menu_draw_panel(ui, box_at(28, 20, VIEW_WIDTH - 56, 218), COLOUR_CYAN, "Keys");
    Vec2 at = draw_heading(ui, LEFT_COLUMN, "Play");
    draw_row(ui, &at, 118, "Move", "[←][↑][↓][→] or [%s][%s][%s][%s]", KEY(W), KEY(A), KEY(S), KEY(D));
    draw_row(ui, &at, 118, "Fire", "[Space] or [%s]", KEY(Z));
    draw_row(ui, &at, 118, "Bomb", "[%s]", KEY(X));
    draw_row(ui, &at, 118, "Move slowly", "[Shift]");
    draw_row(ui, &at, 118, "Rewind", "hold [Backspace]");
    draw_row(ui, &at, 118, "Pause", "[Esc]");
    draw_row(ui, &at, 118, "Fullscreen", "[F11] or [Alt][Enter]");

    at = draw_heading(ui, RIGHT_COLUMN, "See how it works");
    draw_row(ui, &at, 48, "Cap, from 5 to 240 fps", "[1] to [8]");
    draw_row(ui, &at, 48, "No cap, and vsync", "[9] [0]");
    draw_row(ui, &at, 48, "Timing panel", "[Tab]");
    draw_row(ui, &at, 48, "Collision X-ray", "[%s]", KEY(H));
    draw_row(ui, &at, 48, "With either: motion", "[%s]", KEY(M));
    draw_row(ui, &at, 48, "With either: slow motion", "[%s]", KEY(COMMA));
    draw_row(ui, &at, 48, "With either: single steps", "[%s]", KEY(PERIOD));

    char advice[256];
    snprintf(
        advice, sizeof advice,
        "Try Tab, then 1 and 8: the picture changes and the speed does not. Then press %s for the old games' "
        "way, and try again.",
        KEY(M));
    ui_paragraph(ui, (Style){FONT_TEXT, COLOUR_SILVER, ALIGN_CENTRE},
                 (Box){{LEFT_COLUMN + 20, 186}, {VIEW_WIDTH - LEFT_COLUMN - 20, 212}}, advice);
    ui_key_line(ui, (Style){FONT_TEXT, COLOUR_STEEL, ALIGN_CENTRE}, vec2(VIEW_WIDTH / 2.0, 217),
                "[Esc] back");
}
