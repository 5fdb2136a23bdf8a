/* The title itself: the way into the campaign, and a row of tiles for everything else. */
#include "screens/title/page.h"

#include "base/trig.h"
#include "screens/menus/player_card.h"
#include "screens/play/saved_game.h"

#define ENTRANCE_SECONDS 0.45

typedef enum {
    ID_ARCADE,
    ID_RECORDS,
    ID_LABS,
    ID_MODS,
    ID_OPTIONS,
    ID_HELP,
    ID_QUIT,
    ID_PAGE_MENU, /* in the place of Quit, in a browser */
    ID_CONTINUE,
    ID_PLAY,
    ID_DIFFICULTY,
    ID_SHIP
} Id;

enum {
    TILE_COUNT = ID_QUIT + 1,
    TILE_WIDTH = 54,
    TILE_SPACING = 58,
    TILE_TOP = 208,
    TILE_HEIGHT = 42,
    BUTTON_WIDTH = 152
};

static const struct {
    const char *label, *about;
    Emblem emblem;
} TILES[] = {
    [ID_ARCADE] = {"Arcade", "Endless, the daily run, boss rush, practice and Pong", EMBLEM_ENDLESS},
    [ID_RECORDS] = {"Records", "High scores, and replays to watch or race", EMBLEM_SCORES},
    [ID_LABS] = {"Labs", "See how timing and collision work", EMBLEM_LABS},
    [ID_MODS] = {"Mods", "Other people's levels, and your own", EMBLEM_MODS},
    [ID_OPTIONS] = {"Options", "Sound, picture, speed and controls", EMBLEM_OPTIONS},
    [ID_HELP] = {"Help", "Keys and buttons", EMBLEM_HELP},
    [ID_QUIT] = {"Quit", "Until next time", EMBLEM_QUIT},
    [ID_PAGE_MENU] = {"Files", "Open a mod or a replay, or download your own", EMBLEM_SCREEN},
};

static int saved_level(const Title *title, const Profile *profile) {
    return saved_game_level(&profile->progress[title->team], &title->campaign.open->mod);
}

static void lay_out(Title *title, const Shell *shell) {
    Menu *menu = &title->menu;
    bool can_continue = saved_level(title, &shell->profile) != NONE;
    Box box = box_at((VIEW_WIDTH - BUTTON_WIDTH) / 2.0, can_continue ? 97 : 114, BUTTON_WIDTH, 24);
    menu_add(menu, ITEM_BUTTON, can_continue ? ID_CONTINUE : ID_PLAY, box,
             can_continue ? "Continue" : "Play");
    box = box_at(box.min.x, box.max.y + 2, BUTTON_WIDTH, ROW_HEIGHT);
    if (can_continue) {
        menu_add(menu, ITEM_BUTTON, ID_PLAY, box, "New game");
        box = box_moved(box, vec2(0, ROW_HEIGHT + 2));
    }
    sheet_add_difficulty(menu, ID_DIFFICULTY, box, "Difficulty", shell);
    page_add_team(title, box_moved(box, vec2(0, ROW_HEIGHT + 2)));
    hangar_add_choice(&title->demo.hangar, menu, ID_SHIP, box_moved(box, vec2(0, 2 * (ROW_HEIGHT + 2))));
    double left = floor((VIEW_WIDTH - TILE_WIDTH - (TILE_COUNT - 1) * TILE_SPACING) / 2.0);
    for (int i = 0; i < TILE_COUNT; i++) {
        int id = i == ID_QUIT && shell->window.page ? ID_PAGE_MENU : i;
        menu_add(menu, ITEM_TILE, id, box_at(left + i * TILE_SPACING, TILE_TOP, TILE_WIDTH, TILE_HEIGHT),
                 TILES[id].label);
    }
}

static ScreenRequest choose(Title *title, Shell *shell, MenuChoice choice) {
    if (choice.id == MENU_BACK) {
        menu_select(&title->menu, ID_QUIT, shell->time);
        return NO_REQUEST;
    }
    switch ((Id)choice.id) {
    case ID_CONTINUE:
    case ID_PLAY:
        title->menu.selected = 0; /* which is Continue, when the player comes back */
        return (ScreenRequest){REQUEST_PLAY,
                               .level = choice.id == ID_CONTINUE ? saved_level(title, &shell->profile) : 0,
                               .purpose = PURPOSE_CAMPAIGN, .resumes = choice.id == ID_CONTINUE};
    case ID_DIFFICULTY: sheet_turn_difficulty(shell, choice.notches); break;
    case ID_SHIP:
        profile_choose_ship(&shell->profile, hangar_turn(&title->demo.hangar, choice.notches));
        break;
    case ID_ARCADE: title_turn_to(title, shell, PAGE_ARCADE); break;
    case ID_RECORDS: title_turn_to(title, shell, PAGE_RECORDS); break;
    case ID_LABS: title_turn_to(title, shell, PAGE_LABS); break;
    case ID_MODS: title_turn_to(title, shell, PAGE_MODS); break;
    case ID_OPTIONS: shell_cover(shell, COVER_OPTIONS); break;
    case ID_HELP: shell_cover(shell, COVER_HELP); break;
    case ID_QUIT: shell->should_quit = true; break;
    case ID_PAGE_MENU: shell->window.page->show_menu(); break;
    }
    return NO_REQUEST;
}

static void draw_caption(const Title *title, const Shell *shell, const Ui *ui) {
    static const char *const difficulties[DIFFICULTY_COUNT] = {"A tougher hull, and slower shots to dodge",
                                                               "The game as it was made",
                                                               "Faster shots, in patterns of their own"};
    const Progress *progress = &shell->profile.progress[title->team];
    int stage_count = title->campaign.open->mod.level_count;
    int id = menu_selected(&title->menu)->id;
    char caption[128];
    if (id == ID_CONTINUE)
        snprintf(caption, sizeof caption, "Stage %d of %d, on %s, with %s points",
                 saved_level(title, &shell->profile) + 1, stage_count,
                 difficulty_name((Difficulty)progress->difficulty), figure_of(progress->score).text);
    else if (id == ID_PLAY)
        snprintf(caption, sizeof caption, "The campaign, saved after each stage");
    else if (id == ID_SHIP)
        snprintf(caption, sizeof caption, "%s", title->demo.hangar.ships[title->demo.hangar.chosen].about);
    else if (id == ID_TEAM)
        snprintf(caption, sizeof caption, "%s",
                 title->team == TEAM_COOP ? "Co-op, with its own saved game and high scores"
                                          : "Two can fly together, on one keyboard or with pads");
    else
        snprintf(caption, sizeof caption, "%s",
                 id == ID_DIFFICULTY
                     ? difficulties[shell_setting(shell, SETTING_DIFFICULTY) - DIFFICULTY_EASY]
                     : TILES[id].about);
    ui_key_banner(ui, ui_fitting_font(ui, caption, VIEW_WIDTH - 20), COLOUR_SILVER, TILE_TOP - 15, caption);
}

static void draw_tile(const Ui *ui, const MenuItem *tile, bool is_selected, double time) {
    double middle = tile->box.min.x + TILE_WIDTH / 2.0;
    double bob = is_selected ? round(trig_sin(time * 360)) - 1 : 0;
    ui_emblem(ui, UI_EMBLEMS, TILES[tile->id].emblem, vec2(middle, TILE_TOP + 17 + bob), COLOUR_NONE);
    ui_text(ui, (Style){FONT_SMALL, is_selected ? COLOUR_WHITE : COLOUR_SILVER, ALIGN_CENTRE},
            vec2(middle, TILE_TOP + 32), "%s", tile->label);
}

static void draw(const Title *title, const Shell *shell) {
    const Menu *menu = &title->menu;
    double away = 1 - menu_ease(shell->time, menu->opened_at, ENTRANCE_SECONDS);
    Ui top = ui_shifted(&shell->ui, vec2(0, -round(100 * away)));
    ui_shade(&top, -24, 120);
    ui_picture(&top, UI_LOGO, vec2(VIEW_WIDTH / 2.0, 40 + 2 * trig_sin(shell->time * 80)));
    ui_key_banner(&top, FONT_TEXT, COLOUR_YELLOW, 80, "Open your wings, and return their fire");

    ui_shade(&shell->ui, VIEW_HEIGHT, 140);
    Ui bottom = ui_shifted(&shell->ui, vec2(0, round(40 * away)));
    menu_draw(menu, &bottom, shell->time);
    for (const MenuItem *item = menu->items; item < menu->items + menu->count; item++)
        if (item->kind == ITEM_TILE) draw_tile(&bottom, item, item == menu_selected(menu), shell->time);
    if (title->team == TEAM_COOP)
        player_cards_draw(&bottom, &title->demo.stage, &shell->profile.settings.bindings,
                          &shell->devices.pads, TILE_TOP - 20 - PLAYER_CARD_HEIGHT, BUTTON_WIDTH / 2.0 + 40);
    draw_caption(title, shell, &bottom);
}

const PageHooks HOME_PAGE = {.lay_out = lay_out, .choose = choose, .draw = draw};
