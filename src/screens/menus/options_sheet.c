#include "screens/menus/options_sheet.h"

#include "screens/input/keys.h"
#include "screens/menus/sheet.h"

enum { ID_CONTROLS = SETTING_COUNT, GROUP_WIDTH = 222, EMBLEM_ROOM = 42 };

typedef struct {
    const char *label;
    int notch; /* for a percentage, how far one press takes it */
    const char *advice;
} Row;

static const Row ROWS[SETTING_COUNT + 1] = {
    [SETTING_DIFFICULTY] = {"Difficulty", 0,
                            "For the next game that you start. Each has its own high scores."},
    [SETTING_SPEED] = {"Speed", 10, "Slows the whole game down. A high score says what speed it was set at."},
    [SETTING_AUTOFIRE] = {"Autofire", 0, "The ship fires without a button being held."},
    [SETTING_AUTO_GUARD] =
        {"Auto guard", 0,
         "The guard opens by itself for a gold shot or a ball. You only have to be in the way."},
    [SETTING_EFFECTS] = {"Effects", 10, "How loud shots, blasts and menus are."},
    [SETTING_MUSIC] = {"Music", 10, "How loud the music is."},
    [SETTING_MUTE] = {"Mute", 0, "Silences everything, and keeps both volumes as they are."},
    [SETTING_FULLSCREEN] = {"Fullscreen", 0, "[F11] does the same, anywhere."},
    [SETTING_PICTURE] = {"Style", 0,
                         "Smooth moves things by less than a pixel. Chunky draws at 480×270, and is quicker. "
                         "Auto is chunky only where there is no GPU."},
    [SETTING_CAP] = {"Frame cap", 0,
                     "It changes how smooth the picture is, and never how fast the game runs."},
    [SETTING_SHAKE] = {"Shake", 0, "Whether blasts shake the view."},
    [SETTING_FLASHES] = {"Flashes", 0, "Off, nothing blinks, and nothing lights up the whole screen."},
    [SETTING_RUMBLE] = {"Rumble", 0, "Whether a pad shakes when you are hit, or meet the ball."},
    [SETTING_DEAD_ZONE] = {"Dead zone", 5,
                           "How far the stick must lean before it counts. Raise it if the ship drifts."},
    [ID_CONTROLS] = {"Keys and buttons…", 0, "Choose what flies the ship."},
};

typedef struct {
    Emblem emblem;
    int first, last;
    Vec2 corner;
} Group;

static const Group GROUPS[] = {
    {EMBLEM_SHIP, SETTING_DIFFICULTY, SETTING_AUTO_GUARD, {SHEET_LEFT, SHEET_TOP}},
    {EMBLEM_SOUND, SETTING_EFFECTS, SETTING_MUTE, {SHEET_LEFT, SHEET_TOP + 87}},
    {EMBLEM_SCREEN, SETTING_FULLSCREEN, SETTING_FLASHES, {SHEET_RIGHT - GROUP_WIDTH, SHEET_TOP}},
    {EMBLEM_PAD, SETTING_RUMBLE, ID_CONTROLS, {SHEET_RIGHT - GROUP_WIDTH, SHEET_TOP + 105}},
};

static Box panel_of(const Group *group) {
    return box_at(group->corner.x, group->corner.y, GROUP_WIDTH,
                  (group->last - group->first + 1) * ROW_SPACING + 21);
}

static void add_setting(Menu *menu, const Shell *shell, Setting setting, Box box) {
    const Row *row = &ROWS[setting];
    int value = shell_setting(shell, setting);
    if (setting == SETTING_EFFECTS || setting == SETTING_MUSIC) {
        MenuItem *gauge = menu_add(menu, ITEM_GAUGE, (int)setting, box, row->label);
        gauge->level = value / row->notch;
        gauge->top_level = 100 / row->notch;
        return;
    }
    char word[WORD_LIMIT];
    /* The number keys and --fps may have set another cap than the one that is saved. */
    if (setting == SETTING_CAP)
        snprintf(word, sizeof word, "%s", cap_label(shell->display.cap).text);
    else if (row->notch > 0)
        snprintf(word, sizeof word, "%d%%", value);
    else
        field_choice(setting_field(setting), value, word);
    menu_add_choice(menu, (int)setting, box, row->label, word);
}

void options_sheet_refresh(OptionsSheet *sheet, const Shell *shell) {
    Menu *menu = &sheet->menu;
    menu->count = 0;
    menu->is_list = true;
    for (const Group *group = GROUPS; group < GROUPS + COUNT_OF(GROUPS); group++) {
        for (int id = group->first; id <= group->last; id++) {
            Box box = box_at(group->corner.x + EMBLEM_ROOM,
                             group->corner.y + 11 + (id - group->first) * ROW_SPACING,
                             GROUP_WIDTH - EMBLEM_ROOM - 11, ROW_HEIGHT);
            if (id == ID_CONTROLS)
                menu_add(menu, ITEM_BUTTON, id, box, ROWS[id].label);
            else
                add_setting(menu, shell, (Setting)id, box);
        }
    }
    sheet_add_back(menu);
}

void options_sheet_open(OptionsSheet *sheet, const Shell *shell) {
    sheet->shows_controls = sheet->controls.is_listening = false;
    menu_open(&sheet->menu, shell->time);
    options_sheet_refresh(sheet, shell);
}

/* The saved value, unless the row shows a cap that was set some other way and is also one of its choices. */
static int shown_value(const Shell *shell, Setting setting) {
    int value = shell_setting(shell, setting);
    if (setting == SETTING_CAP)
        field_find_choice(setting_field(setting), cap_label(shell->display.cap).text, &value);
    return value;
}

/* A volume stops at its ends, where going round would be a shock. */
static void turn(Shell *shell, const MenuItem *item, int notches) {
    Setting setting = (Setting)item->id;
    int low = (int)setting_field(setting)->low;
    int notch = int_max(ROWS[setting].notch, 1);
    int count = ((int)setting_field(setting)->high - low) / notch + 1;
    int place = (shown_value(shell, setting) - low) / notch;
    place = item->kind == ITEM_GAUGE ? int_clamp(place + notches, 0, count - 1)
                                     : menu_turned(place, notches, count);
    shell_choose(shell, setting, low + place * notch);
    if (setting == SETTING_CAP && shell_cap_is_out_of_reach(shell)) shell_announce_cap(shell, "");
    for (int pad = 0; pad < PAD_COUNT && setting == SETTING_RUMBLE && place > 0; pad++)
        pads_rumble(&shell->devices.pads, pad, 0.6, 0.2);
}

void options_sheet_handle(OptionsSheet *sheet, Shell *shell, const SDL_Event *event) {
    if (sheet->shows_controls) {
        sheet->shows_controls = controls_sheet_handle(&sheet->controls, shell, event);
        if (!sheet->shows_controls) sheet->menu.opened_at = shell->time;
        return;
    }
    MenuChoice choice = menu_handle(&sheet->menu, shell, event);
    if (choice.id == MENU_BACK) {
        shell_cover(shell, COVER_NONE);
    } else if (choice.id == ID_CONTROLS) {
        sheet->shows_controls = true;
        controls_sheet_open(&sheet->controls, shell);
    } else if (choice.notches != 0) {
        turn(shell, menu_selected(&sheet->menu), choice.notches);
        options_sheet_refresh(sheet, shell);
    }
}

/* What the machine has turned out to have. */
static void draw_findings(const Shell *shell, const Ui *ui) {
    int pads = 0;
    for (int i = 0; i < PAD_COUNT; i++)
        pads += shell->devices.pads.items[i].handle != NULL;
    Box well = {{SHEET_LEFT, SHEET_TOP + 158}, {SHEET_LEFT + GROUP_WIDTH, SHEET_TOP + 174}};
    Style style = {FONT_SMALL, COLOUR_STEEL, ALIGN_CENTRE};
    Vec2 at = vec2(SHEET_LEFT + GROUP_WIDTH / 2.0, well.min.y + 5);
    ui_frame(ui, UI_BUTTON, well, 0.94);
    /* `shot` opens no window and no sound device, and so has found out nothing of either. */
    if (shell->window.handle)
        ui_text(ui, style, at, "Pads: %d    Sound: %s    Drawn by: %s", pads,
                speaker_is_connected(shell->speaker) ? "ready" : "no device",
                shell->window.has_gpu ? "GPU" : "CPU");
    else
        ui_text(ui, style, at, "A pad can be plugged in at any time");
}

static void draw_advice(const Pads *pads, const Ui *ui, int id) {
    const char *pad = NULL;
    for (int i = 0; i < PAD_COUNT && !pad; i++)
        if (pads->items[i].handle) pad = SDL_GameControllerName(pads->items[i].handle);
    char with_pad[128];
    snprintf(with_pad, sizeof with_pad, "%s Your pad is: %.32s", ROWS[ID_CONTROLS].advice, pad ? pad : "");
    sheet_draw_advice(ui, id == MENU_BACK            ? "Each change is saved as you make it."
                          : id == ID_CONTROLS && pad ? with_pad
                                                     : ROWS[id].advice);
}

void options_sheet_draw(const OptionsSheet *sheet, const Shell *shell) {
    if (sheet->shows_controls) {
        controls_sheet_draw(&sheet->controls, shell);
        return;
    }
    ui_dim(&shell->ui, 0.5);
    Ui ui = sheet_draw(shell, EMBLEM_OPTIONS, "Options", sheet->menu.opened_at);
    for (const Group *group = GROUPS; group < GROUPS + COUNT_OF(GROUPS); group++) {
        Box panel = panel_of(group);
        ui_frame(&ui, UI_PANEL, panel, 1);
        ui_emblem(&ui, UI_EMBLEMS, group->emblem,
                  vec2(panel.min.x + 24, floor((panel.min.y + panel.max.y) / 2)), COLOUR_NONE);
    }
    draw_findings(shell, &ui);
    menu_draw(&sheet->menu, &ui, shell->time);
    draw_advice(&shell->devices.pads, &ui, menu_selected(&sheet->menu)->id);
}
