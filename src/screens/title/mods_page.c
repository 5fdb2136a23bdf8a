/* The list of mods, a few at a time, with a poster of the selected one. */
#include "screens/title/page.h"

#include "screens/input/keys.h"
#include "screens/title/poster.h"

/* A mod's id is its place in the list. */
enum {
    ID_PAGE = 1 << 30,
    ID_SHIP,
    ID_NEW,
    ID_PASTE,
    ID_LEVEL,
    ID_EDIT,
    ID_SHARE,
    ID_FILES,
    ROWS = 7,
    LIST_WIDTH = 178,
    BOTTOM = SHEET_BOTTOM - 31,
    CARD_LEFT = SHEET_LEFT + LIST_WIDTH + 4
};
enum { POSTER_WIDTH = 240, POSTER_HEIGHT = 96, BUTTON_HEIGHT = 18, BUTTON_TOP = BOTTOM - 10 - BUTTON_HEIGHT };

static void enter(Title *title, Shell *shell) {
    mod_list_read(&title->mods, shell);
}

static Box row(int number) {
    return box_at(SHEET_LEFT + 12, SHEET_TOP + 13 + number * ROW_SPACING, LIST_WIDTH - 24, ROW_HEIGHT);
}

static int page_count(const ModList *list) {
    return (list->count + ROWS - 1) / ROWS;
}

static bool has_ships(const ModList *list) {
    return list->poster_of == list->selected && list->hangar.count > 1;
}

static void add_buttons_of_mod(const ModList *list, Menu *menu, const Shell *shell) {
    enum { LEFT = CARD_LEFT + 11, SPACING = 82 };
    const char *labels[] = {"Edit", "Share", shell->window.page ? "Download" : "Open folder"};
    for (int i = 0; i < COUNT_OF(labels); i++)
        menu_add(menu, ITEM_BUTTON, ID_EDIT + i,
                 box_at(LEFT + i * SPACING, BUTTON_TOP, SPACING - 2, BUTTON_HEIGHT), labels[i]);
    char level[32];
    snprintf(level, sizeof level, "Level %d", list->level + 1);
    if (list->mods[list->selected].level_count > 1)
        menu_add_choice(menu, ID_LEVEL,
                        box_at(CARD_LEFT + 159, SHEET_TOP + 11 + POSTER_HEIGHT - ROW_HEIGHT, 92, ROW_HEIGHT),
                        "", level);
}

static void lay_out(Title *title, const Shell *shell) {
    ModList *list = &title->mods;
    Menu *menu = &title->menu;
    menu->is_list = true;
    for (int i = list->first_shown; i < int_min(list->first_shown + ROWS, list->count); i++)
        menu_add(menu, ITEM_BUTTON, i, row(i - list->first_shown), list->mods[i].name);
    if (menu->selected < menu->count) mod_list_select(list, menu_selected(menu)->id);
    if (list->count > ROWS) {
        char page[40];
        snprintf(page, sizeof page, "Page %d of %d", list->first_shown / ROWS + 1, page_count(list));
        menu_add_choice(menu, ID_PAGE, box_moved(row(ROWS), vec2(0, 4)), "", page);
    }
    menu_add(menu, ITEM_BUTTON, ID_NEW, box_at(SHEET_LEFT + 12, BUTTON_TOP, 94, BUTTON_HEIGHT), "New level");
    menu_add(menu, ITEM_BUTTON, ID_PASTE, box_at(SHEET_LEFT + 109, BUTTON_TOP, 57, BUTTON_HEIGHT), "Paste");
    if (list->count > 0) add_buttons_of_mod(list, menu, shell);
    if (has_ships(list))
        hangar_add_choice(
            &list->hangar, menu, ID_SHIP,
            box_at(CARD_LEFT + 15, SHEET_TOP + 11 + POSTER_HEIGHT - ROW_HEIGHT, 140, ROW_HEIGHT));
    page_add_team_to_banner(title);
    sheet_add_back(menu);
}

static bool intercept(Title *title, Shell *shell, const SDL_Event *event) {
    if (title->sharing.prompt.is_open) {
        sharing_handle(&title->sharing, shell, event);
        return true;
    }
    /* Coming back to the window, someone may just have put a mod in the folder. */
    bool is_back = event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED;
    if (is_back) enter(title, shell);

    /* Going down the list to a mod's buttons would leave another mod selected. */
    int id = menu_selected(&title->menu)->id;
    bool goes_across = id >= 0 && id < ID_PAGE && keys_pressed(event) == SDL_SCANCODE_RIGHT;
    if (goes_across) menu_select(&title->menu, ID_EDIT, shell->time);
    return is_back || goes_across;
}

static ScreenRequest press_button(Title *title, Shell *shell, int id) {
    ModList *list = &title->mods;
    if (id == ID_NEW) title_turn_to(title, shell, PAGE_NEW);
    if (id == ID_NEW || id == ID_PASTE)
        return (ScreenRequest){.kind = id == ID_PASTE ? REQUEST_PASTE : REQUEST_NOTHING};
    const char *path = list->mods[list->selected].path;
    if (id == ID_SHARE) sharing_open(&title->sharing, shell, path, mod_list_level_path(list, shell));
    if (id == ID_FILES) sharing_show_files(shell, path);
    const char *level = id == ID_EDIT ? mod_list_editable_level(list, shell) : NULL;
    return level ? (ScreenRequest){REQUEST_EDIT, .what = level} : NO_REQUEST;
}

static ScreenRequest choose(Title *title, Shell *shell, MenuChoice choice) {
    ModList *list = &title->mods;
    if (choice.id == ID_SHIP) {
        profile_choose_ship(&shell->profile, hangar_turn(&list->hangar, choice.notches));
        return NO_REQUEST;
    }
    if (choice.id == ID_LEVEL) {
        list->level = menu_turned(list->level, choice.notches, list->mods[list->selected].level_count);
        list->poster_of = NONE;
        return NO_REQUEST;
    }
    if (choice.id > ID_PAGE) return press_button(title, shell, choice.id);
    if (choice.id != ID_PAGE)
        return (ScreenRequest){REQUEST_PLAY, .what = list->mods[choice.id].path, .level = list->level};
    list->first_shown = ROWS * menu_turned(list->first_shown / ROWS, choice.notches, page_count(list));
    mod_list_select(list, list->first_shown);
    title->menu.selected = int_min(list->count - list->first_shown, ROWS);
    return NO_REQUEST;
}

static void draw_card(const ModList *list, const Ui *ui) {
    const ModListing *mod = &list->mods[list->selected];
    Box poster = box_at(CARD_LEFT + 13, SHEET_TOP + 13, POSTER_WIDTH, POSTER_HEIGHT);
    ui_frame(ui, UI_BUTTON, box_grown(poster, 2), 1);
    ui_emblem(ui, UI_LARGE_EMBLEMS, EMBLEM_MODS, vec2_lerp(poster.min, poster.max, 0.5), COLOUR_SLATE);
    if (list->poster_of == list->selected && list->poster.count > 0)
        poster_draw(&list->poster, 0, ui, poster);

    char facts[160] = "It has errors: choose it to see them";
    if (mod->level_count > 0)
        snprintf(facts, sizeof facts, "%d level%s%s%.60s, in mods/%.32s", mod->level_count,
                 mod->level_count == 1 ? "" : "s", *mod->author ? " by " : "", mod->author,
                 path_name(mod->path));
    if (mod->has_unsaved_work) snprintf(facts, sizeof facts, "It has unsaved work: Edit brings that back");
    Box text = {{poster.min.x, poster.max.y + 5}, {poster.max.x, BUTTON_TOP - 1}};
    text.min.y +=
        2 + ui_paragraph(ui,
                         (Style){FONT_SMALL, mod->level_count > 0 ? COLOUR_CYAN : COLOUR_PINK, ALIGN_LEFT},
                         text, facts);
    ui_paragraph(ui, (Style){FONT_TEXT, COLOUR_SILVER, ALIGN_LEFT}, text, mod->about);
}

static const char *advice_for(int id, const Shell *shell) {
    switch (id) {
    case ID_NEW: return "Paint a level of your own, and send it to a friend";
    case ID_PASTE: return "Play a level from a link or a code that you have been sent";
    case ID_LEVEL: return "Which of its levels to play from, edit or send a link to";
    case ID_EDIT: return "Change it in the editor. One that came with the game is copied first";
    case ID_SHARE: return "Check it, and make a link and a zip of it";
    case ID_FILES:
        return shell->window.page ? "Keep a zip of it on this device"
                                  : "Its files are text and pictures, for any editor";
    default: return "Choose one to play it. A mod's zip or folder can also be dropped here";
    }
}

static void draw(const Title *title, const Shell *shell) {
    const ModList *list = &title->mods;
    ui_dim(&shell->ui, 0.4);
    Ui ui = sheet_draw(shell, EMBLEM_MODS, "Mods", title->menu.opened_at);
    ui_frame(&ui, UI_PANEL, (Box){{SHEET_LEFT, SHEET_TOP}, {SHEET_LEFT + LIST_WIDTH, BOTTOM}}, 1);
    ui_frame(&ui, UI_PANEL, (Box){{CARD_LEFT, SHEET_TOP}, {SHEET_RIGHT, BOTTOM}}, 1);
    for (int i = list->count - list->first_shown; i < ROWS + (list->count <= ROWS); i++)
        ui_frame(&ui, UI_BUTTON, row(i), 0.3);
    if (list->count > 0)
        draw_card(list, &ui);
    else
        ui_text(&ui, (Style){FONT_TEXT, COLOUR_STEEL, ALIGN_CENTRE},
                vec2((CARD_LEFT + SHEET_RIGHT) / 2.0, floor((SHEET_TOP + BOTTOM) / 2.0)),
                "There are no mods here yet.");
    menu_draw(&title->menu, &ui, shell->time);

    sheet_draw_advice(&ui, advice_for(menu_selected(&title->menu)->id, shell));
    prompt_draw(&title->sharing.prompt, shell);
}

const PageHooks MODS_PAGE = {enter, lay_out, intercept, choose, draw};
