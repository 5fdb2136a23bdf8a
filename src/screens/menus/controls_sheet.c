#include "screens/menus/controls_sheet.h"

#include "screens/input/keys.h"
#include "screens/menus/sheet.h"

/* A cell's id is its place in the grid. The last column is the mouse's only one. */
enum {
    COLUMNS = DEVICE_MOUSE * SET_COUNT + 1,
    ID_RESET = ACTION_COUNT * COLUMNS,
    ID_CLEAR,
    LEFT = 66,
    TOP = SHEET_TOP + 21,
    CELL_WIDTH = 72,
    CELL_SPACING = 75,
    DEVICE_GAP = 7,
};

static const char *const ACTION_NAMES[ACTION_COUNT] = {"Up",   "Down", "Left", "Right",
                                                       "Fire", "Bomb", "Slow", "Guard"};

static Slot slot_of(int id) {
    return (Slot){(Device)(id % COLUMNS / SET_COUNT), (Action)(id / COLUMNS), id % COLUMNS % SET_COUNT};
}

static bool is_cell(int id) {
    return id >= 0 && id < ID_RESET;
}

static Device selected_device(const ControlsSheet *sheet) {
    return slot_of(menu_selected(&sheet->menu)->id).device;
}

static int column_left(int column) {
    return LEFT + column * CELL_SPACING + column / SET_COUNT * DEVICE_GAP;
}

static Box button_box(int column) {
    return box_at(column_left(column), TOP + ACTION_COUNT * ROW_SPACING + 2, CELL_SPACING + CELL_WIDTH,
                  ROW_HEIGHT);
}

static void lay_out(ControlsSheet *sheet, const Shell *shell) {
    Menu *menu = &sheet->menu;
    menu->count = 0;
    for (int id = 0; id < ID_RESET; id++) {
        Slot slot = slot_of(id);
        if (!slot_exists(slot)) continue;
        int code = shell->profile.settings.bindings.codes[slot.device][slot.action][slot.set];
        menu_add(
            menu, ITEM_TILE, id,
            box_at(column_left(id % COLUMNS), TOP + ROW_SPACING * (int)slot.action, CELL_WIDTH, ROW_HEIGHT),
            keys_code_label(slot.device, code).text);
    }
    menu_add(menu, ITEM_BUTTON, ID_RESET, button_box(0), "Put them all back");
    sheet_add_back(menu);
    if (sheet->is_listening && shell->devices.last_used >= DEVICE_MOUSE)
        menu_add(menu, ITEM_BUTTON, ID_CLEAR, button_box(SET_COUNT), "Clear this one");
}

void controls_sheet_open(ControlsSheet *sheet, const Shell *shell) {
    sheet->is_listening = false;
    *sheet->news = '\0';
    menu_open(&sheet->menu, shell->time);
    lay_out(sheet, shell);
}

static void refuse(ControlsSheet *sheet, const Shell *shell, const char *what, const char *why) {
    snprintf(sheet->news, sizeof sheet->news, "[%s] %s", what, why);
    shell_sound(shell, MENU_SOUND_REFUSE);
}

static void bind(ControlsSheet *sheet, Shell *shell, int code) {
    Bindings bindings = shell->profile.settings.bindings;
    const MenuItem *cell = menu_selected(&sheet->menu);
    Slot slot = slot_of(cell->id);
    Slot holder;
    bool is_taken = bindings_find(&bindings, slot.device, code, &holder) && holder.action != slot.action;
    Label label = keys_code_label(slot.device, code);
    sheet->is_listening = false;
    *sheet->news = '\0';
    if (!bindings_put(&bindings, slot, code)) {
        char why[64];
        snprintf(why, sizeof why, "is all that %s has. Give that another first.",
                 ACTION_NAMES[is_taken ? holder.action : slot.action]);
        refuse(sheet, shell, is_taken ? label.text : cell->label, why);
        return;
    }
    if (is_taken && *cell->label)
        snprintf(sheet->news, sizeof sheet->news, "[%s] was taken from %s, which has [%.24s] in its place.",
                 label.text, ACTION_NAMES[holder.action], cell->label);
    else if (is_taken)
        snprintf(sheet->news, sizeof sheet->news, "[%s] was taken from %s.", label.text,
                 ACTION_NAMES[holder.action]);
    profile_bind(&shell->profile, &bindings);
    shell_sound(shell, MENU_SOUND_SETTING);
}

bool controls_sheet_wants_click(const ControlsSheet *sheet) {
    return selected_device(sheet) == DEVICE_MOUSE;
}

static bool clicks_clear(const ControlsSheet *sheet, const Window *window, const SDL_Event *event) {
    const MenuItem *last = &sheet->menu.items[sheet->menu.count - 1];
    return event->type == SDL_MOUSEBUTTONDOWN && last->id == ID_CLEAR &&
           box_contains(last->box, window_mouse_point(window, event));
}

static void hear_click(ControlsSheet *sheet, Shell *shell, int button) {
    if (button == SDL_BUTTON_MIDDLE)
        refuse(sheet, shell, mouse_button_label(button), "pauses. Click another button, or press [Esc].");
    else if (button < MOUSE_BUTTON_LIMIT)
        bind(sheet, shell, button);
}

static void hear_key(ControlsSheet *sheet, Shell *shell, const SDL_Event *event) {
    bool is_press = event->type == SDL_KEYDOWN && !event->key.repeat;
    SDL_Scancode key = is_press ? event->key.keysym.scancode : SDL_SCANCODE_UNKNOWN;
    if (clicks_clear(sheet, &shell->window, event)) {
        bind(sheet, shell, UNBOUND);
    } else if (event->type == SDL_MOUSEBUTTONDOWN && controls_sheet_wants_click(sheet)) {
        hear_click(sheet, shell, event->button.button);
    } else if (key == SDL_SCANCODE_ESCAPE || event->type == SDL_MOUSEBUTTONDOWN) {
        sheet->is_listening = false;
        *sheet->news = '\0';
    } else if (key == SDL_SCANCODE_UNKNOWN || selected_device(sheet) != DEVICE_KEYS) {
        return;
    } else if (keys_is_reserved(key)) {
        refuse(sheet, shell, keys_label(key).text, "has a job everywhere. Press another key, or [Esc].");
    } else {
        bind(sheet, shell, (int)key);
    }
}

void controls_sheet_handle_pad(ControlsSheet *sheet, Shell *shell, PadEvent event) {
    if (event.kind != PAD_BUTTON || !event.down) return;
    if (event.button == SDL_CONTROLLER_BUTTON_START || selected_device(sheet) != DEVICE_PAD) {
        sheet->is_listening = false;
        *sheet->news = '\0';
    } else if (event.button == SDL_CONTROLLER_BUTTON_BACK) {
        refuse(sheet, shell, "Back", "rewinds. Press another button, or [Start].");
    } else {
        bind(sheet, shell, event.button);
    }
    lay_out(sheet, shell);
}

bool controls_sheet_handle(ControlsSheet *sheet, Shell *shell, const SDL_Event *event) {
    if (sheet->is_listening) {
        hear_key(sheet, shell, event);
        lay_out(sheet, shell);
        return true;
    }
    int before = sheet->menu.selected;
    MenuChoice choice = menu_handle(&sheet->menu, shell, event);
    if (choice.id != MENU_NOTHING || sheet->menu.selected != before) *sheet->news = '\0';
    sheet->is_listening = is_cell(choice.id);
    if (keys_pressed(event) == SDL_SCANCODE_DELETE && choice.id == MENU_NOTHING &&
        is_cell(menu_selected(&sheet->menu)->id))
        bind(sheet, shell, UNBOUND);
    if (choice.id == ID_RESET) {
        Bindings usual = bindings_usual();
        profile_bind(&shell->profile, &usual);
    }
    lay_out(sheet, shell);
    return choice.id != MENU_BACK;
}

static const char *advice_for(const ControlsSheet *sheet, Device last_used) {
    static const char *const prompts[DEVICE_COUNT] = {
        "Press the new key, or [Esc] to leave it.", "Press the new button, or [Start] or [Esc] to leave it.",
        "Click the new button, or press [Esc] to leave it."};
    if (*sheet->news) return sheet->news;
    if (sheet->is_listening) return prompts[selected_device(sheet)];
    if (!is_cell(menu_selected(&sheet->menu)->id))
        return "Alone, you have all of these. When two play, each has one column of keys, and player 2 has "
               "the mouse.";
    return last_used == DEVICE_PAD ? "[A] change   [X] clear" : "[Enter] change   [Delete] clear";
}

static void draw_cell(const ControlsSheet *sheet, const Ui *ui, const MenuItem *cell) {
    Vec2 at = vec2(floor((cell->box.min.x + cell->box.max.x) / 2), cell->box.min.y + 4);
    char cap[sizeof cell->label + 2];
    snprintf(cap, sizeof cap, "[%s]", cell->label);
    if (sheet->is_listening && cell == menu_selected(&sheet->menu))
        ui_text(ui, (Style){FONT_TEXT, COLOUR_YELLOW, ALIGN_CENTRE}, at, "Press…");
    else
        ui_key_line(ui, (Style){FONT_TEXT, COLOUR_SLATE, ALIGN_CENTRE}, at, *cell->label ? cap : "–");
}

void controls_sheet_draw(const ControlsSheet *sheet, const Shell *shell) {
    static const char *const headings[COLUMNS] = {"Key (player 2)", "Key (player 1)", "Pad button",
                                                  "Other button", "Mouse"};
    ui_dim(&shell->ui, 0.5);
    Ui ui = sheet_draw(shell, EMBLEM_PAD, "Controls", sheet->menu.opened_at);
    ui_frame(&ui, UI_PANEL, (Box){{SHEET_LEFT, SHEET_TOP}, {SHEET_RIGHT, SHEET_BOTTOM - 31}}, 1);
    for (int column = 0; column < COLUMNS; column++)
        sheet_draw_subheading(&ui, vec2(column_left(column) + 1, TOP - 10), column_left(column) + CELL_WIDTH,
                              headings[column]);
    for (int action = 0; action < ACTION_COUNT; action++)
        ui_text(&ui, (Style){FONT_TEXT, COLOUR_WHITE, ALIGN_RIGHT},
                vec2(LEFT - 7, TOP + 4 + action * ROW_SPACING), "%s", ACTION_NAMES[action]);
    menu_draw(&sheet->menu, &ui, shell->time);
    for (const MenuItem *item = sheet->menu.items; is_cell(item->id); item++)
        draw_cell(sheet, &ui, item);
    ui_paragraph(&ui, (Style){FONT_SMALL, COLOUR_STEEL, ALIGN_CENTRE},
                 box_at(column_left(COLUMNS - 1), TOP + 16, CELL_WIDTH, 3 * ROW_SPACING),
                 "Click in flight, and the ship follows the mouse");
    sheet_draw_advice(&ui, advice_for(sheet, shell->devices.last_used));
}
