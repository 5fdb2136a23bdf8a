/* The list of mods, a few at a time, with a poster of the selected one. */
#include "screens/title/page.h"

#include "screens/title/poster.h"

/* A mod's id is its place in the list. */
enum {
    ID_PAGE = 1 << 30,
    ID_SHIP,
    ROWS = 8,
    LIST_WIDTH = 178,
    BOTTOM = SHEET_BOTTOM - 31,
    CARD_LEFT = SHEET_LEFT + LIST_WIDTH + 4
};
enum { POSTER_WIDTH = 240, POSTER_HEIGHT = 96 };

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

static void lay_out(Title *title, const Shell *shell) {
    (void)shell;
    ModList *list = &title->mods;
    Menu *menu = &title->menu;
    menu->is_list = true;
    for (int i = list->first_shown; i < int_min(list->first_shown + ROWS, list->count); i++)
        menu_add(menu, ITEM_BUTTON, i, row(i - list->first_shown), list->mods[i].name);
    if (menu->selected < menu->count) list->selected = menu_selected(menu)->id;
    if (list->count > ROWS) {
        char page[40];
        snprintf(page, sizeof page, "Page %d of %d", list->first_shown / ROWS + 1, page_count(list));
        menu_add_choice(menu, ID_PAGE, box_moved(row(ROWS), vec2(0, 6)), "", page);
    }
    if (has_ships(list))
        hangar_add_choice(
            &list->hangar, menu, ID_SHIP,
            box_at(CARD_LEFT + 15, SHEET_TOP + 11 + POSTER_HEIGHT - ROW_HEIGHT, 140, ROW_HEIGHT));
    page_add_team_to_banner(title);
    sheet_add_back(menu);
}

/* Coming back to the window, someone may just have put a mod in the folder. */
static bool intercept(Title *title, Shell *shell, const SDL_Event *event) {
    bool is_back = event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED;
    if (is_back) enter(title, shell);
    return is_back;
}

static ScreenRequest choose(Title *title, Shell *shell, MenuChoice choice) {
    ModList *list = &title->mods;
    if (choice.id == ID_SHIP) {
        profile_choose_ship(&shell->profile, hangar_turn(&list->hangar, choice.notches));
        return NO_REQUEST;
    }
    if (choice.id != ID_PAGE) return (ScreenRequest){REQUEST_PLAY, .what = list->mods[choice.id].path};
    list->selected = list->first_shown =
        ROWS * menu_turned(list->first_shown / ROWS, choice.notches, page_count(list));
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
    Box text = {{poster.min.x, poster.max.y + 7}, {poster.max.x, BOTTOM - 8}};
    text.min.y +=
        2 + ui_paragraph(ui,
                         (Style){FONT_SMALL, mod->level_count > 0 ? COLOUR_CYAN : COLOUR_PINK, ALIGN_LEFT},
                         text, facts);
    ui_paragraph(ui, (Style){FONT_TEXT, COLOUR_SILVER, ALIGN_LEFT}, text, mod->about);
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

    char advice[400];
    snprintf(advice, sizeof advice, "Make one with 'deltawing new FOLDER'. Drop it on this window%s%.300s",
             list->user_folder ? ", or put it in " : ".", list->user_folder ? list->user_folder : "");
    sheet_draw_advice(
        &ui,
        window_is_in_page(&shell->window)
            ? "Drop a level or a mod's folder on this page, or open it from Files. This browser keeps it."
            : advice);
}

const PageHooks MODS_PAGE = {enter, lay_out, intercept, choose, draw};
