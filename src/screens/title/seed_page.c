/* Asks for an endless run's seed. It can be typed, or picked digit by digit. */
#include "screens/input/keys.h"
#include "screens/title/page.h"

/* A digit's id is its value. */
enum { ID_RUB_OUT = 10, ID_DONE };
enum {
    KEY_WIDTH = 56,
    KEY_HEIGHT = 22,
    WIDTH = 3 * KEY_WIDTH - 2,
    LEFT = (VIEW_WIDTH - WIDTH) / 2,
    TOP = 118
};

static void enter(Title *title, Shell *shell) {
    *title->typed_seed = '\0';
    title->menu.selected = shell->devices.last_used == DEVICE_PAD ? 0 : ID_DONE;
}

static void lay_out(Title *title, const Shell *shell) {
    static const int ids[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, ID_RUB_OUT, 0, ID_DONE};
    (void)shell;
    for (int i = 0; i < COUNT_OF(ids); i++) {
        int row = i / 3;
        menu_add(&title->menu, ITEM_BUTTON, ids[i],
                 box_at(LEFT + i % 3 * KEY_WIDTH, TOP + row * KEY_HEIGHT, KEY_WIDTH - 2, KEY_HEIGHT - 2),
                 ids[i] == ID_RUB_OUT ? "Rub out"
                 : ids[i] == ID_DONE  ? "Done"
                                      : (char[]){(char)('0' + ids[i]), '\0'});
    }
    sheet_add_back(&title->menu);
}

static ScreenRequest choose(Title *title, Shell *shell, MenuChoice choice) {
    char *typed = title->typed_seed;
    size_t length = strlen(typed);
    if (choice.id == ID_DONE) {
        if (length > 0) title->seed = strtoull(typed, NULL, 10);
        title_turn_to(title, shell, PAGE_SERIES);
    } else if (choice.id == ID_RUB_OUT && length > 0) {
        typed[length - 1] = '\0';
    } else if (choice.id != ID_RUB_OUT && length + 1 < sizeof title->typed_seed) {
        memcpy(typed + length, (char[]){(char)('0' + choice.id), '\0'}, 2);
    } else {
        shell_sound(shell, MENU_SOUND_REFUSE);
    }
    return NO_REQUEST;
}

static bool intercept(Title *title, Shell *shell, const SDL_Event *event) {
    bool rubs_out = keys_pressed_or_repeated(event) == SDL_SCANCODE_BACKSPACE;
    if (rubs_out) choose(title, shell, (MenuChoice){.id = ID_RUB_OUT});
    for (const char *letter = event->text.text; event->type == SDL_TEXTINPUT && *letter; letter++) {
        if (*letter < '0' || *letter > '9') continue;
        choose(title, shell, (MenuChoice){.id = *letter - '0'});
        menu_select(&title->menu, ID_DONE, shell->time);
        shell_sound(shell, MENU_SOUND_MOVE);
    }
    return rubs_out || event->type == SDL_TEXTINPUT;
}

static void draw(const Title *title, const Shell *shell) {
    ui_dim(&shell->ui, 0.4);
    Ui ui = sheet_draw(shell, EMBLEM_ENDLESS, "Seed", title->menu.opened_at);
    ui_frame(&ui, UI_PANEL, (Box){{LEFT - 34, TOP - 56}, {LEFT + WIDTH + 34, TOP + 4 * KEY_HEIGHT + 14}}, 1);
    page_draw_typed(&ui, box_at(LEFT - 18, TOP - 38, WIDTH + 36, 26), title->typed_seed, "A number",
                    COLOUR_WHITE, shell->time);
    menu_draw(&title->menu, &ui, shell->time);
}

const PageHooks SEED_PAGE = {enter, lay_out, intercept, choose, draw};
