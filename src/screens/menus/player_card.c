#include "screens/menus/player_card.h"

#include "screens/input/input_mapping.h"
#include "screens/input/keys.h"
#include "view/ships_view.h"

static const struct {
    const char *does;
    Action actions[4];
    int count;
} ROWS[] = {{"move", {ACTION_UP, ACTION_LEFT, ACTION_DOWN, ACTION_RIGHT}, 4},
            {"fire", {ACTION_FIRE}, 1},
            {"guard", {ACTION_GUARD}, 1},
            {"bomb", {ACTION_BOMB}, 1}};

typedef struct {
    char text[128];
} KeyCaps;

static KeyCaps caps_of(const Bindings *bindings, Device device, int player, int row) {
    if (device == DEVICE_PAD && ROWS[row].actions[0] == ACTION_UP) return (KeyCaps){"[Stick]"};
    KeyCaps caps = {""};
    for (const Action *action = ROWS[row].actions; action < ROWS[row].actions + ROWS[row].count; action++) {
        int code = device == DEVICE_PAD ? bindings_first(bindings, device, *action)
                                        : bindings->codes[DEVICE_KEYS][*action][set_of_player(player)];
        size_t length = strlen(caps.text);
        snprintf(caps.text + length, sizeof caps.text - length, "[%s]",
                 code == UNBOUND ? "none"
                                 : keys_code_label(device == DEVICE_PAD ? device : DEVICE_KEYS, code).text);
    }
    return caps;
}

static void draw_other_devices(const Ui *ui, const Pads *pads, int player, Vec2 at) {
    Style style = {FONT_SMALL, COLOUR_STEEL, ALIGN_CENTRE};
    const char *mouse = player == PLAYER_COUNT - 1 ? " or the mouse" : "";
    for (int pad = 0; pad < PAD_COUNT; pad++) {
        if (!pads->items[pad].handle || input_player_of_pad(pad, PLAYER_COUNT) != player) continue;
        style.colour = colour_of_player(player);
        ui_text(ui, style, at, "or pad %d%s", pad + 1, mouse);
        return;
    }
    ui_text(ui, style, at, "or a pad%s", mouse);
}

void player_cards_draw(const Ui *ui, const Stage *stage, const Bindings *bindings, const Pads *pads,
                       double top, double from_middle) {
    enum { MARGIN = 12, ROW = 13 };
    Moment moment = stage_moment(stage, ui);
    moment.canvas = ui->canvas;
    for (int player = 0; player < PLAYER_COUNT; player++) {
        double left = VIEW_WIDTH / 2.0 + (player == 0 ? -from_middle - PLAYER_CARD_WIDTH : from_middle);
        Box card = box_at(left, top, PLAYER_CARD_WIDTH, PLAYER_CARD_HEIGHT);
        ui_frame(ui, UI_PANEL, card, 1);
        Colour colour = colour_of_player(player);
        int width =
            ui_text(ui, (Style){FONT_TEXT, colour, ALIGN_LEFT}, vec2(left + MARGIN, top + 16), "Player");
        ui_text(ui, (Style){FONT_HEADING, colour, ALIGN_LEFT}, vec2(left + MARGIN + width + 5, top + 13),
                "%d", player + 1);
        ships_draw_posed(&moment, player, (ShipPose){vec2(card.max.x - MARGIN - 8, top + 18), 0, 0, 1});
        for (int row = 0; row < COUNT_OF(ROWS); row++) {
            Style style = {FONT_TEXT, COLOUR_SILVER, ALIGN_LEFT};
            double y = top + 34 + row * ROW;
            ui_text(ui, style, vec2(left + MARGIN, y), "%s", ROWS[row].does);
            style.align = ALIGN_RIGHT;
            ui_key_line(ui, style, vec2(card.max.x - MARGIN, y),
                        caps_of(bindings, DEVICE_KEYS, player, row).text);
        }
        draw_other_devices(ui, pads, player, vec2(left + PLAYER_CARD_WIDTH / 2.0, card.max.y - 15));
    }
}

void player_line_draw(const Ui *ui, const Bindings *bindings, Device device, int player, double y) {
    char line[COUNT_OF(ROWS) * (sizeof(KeyCaps) + 16)];
    int length = snprintf(line, sizeof line, "Player %d", player + 1);
    for (int row = 0; row < COUNT_OF(ROWS); row++)
        length += snprintf(line + length, sizeof line - (size_t)length, "   %s %s",
                           caps_of(bindings, device, player, row).text, ROWS[row].does);
    ui_key_banner(ui, FONT_TEXT, colour_of_player(player), y, line);
}
