/* Sets up one game of Pong, on any of the campaign's courts, which is shown behind. */
#include "screens/title/page.h"

#include "screens/input/keys.h"
#include "screens/menus/player_card.h"

typedef enum { ID_START, ID_COURT, ID_PLAYERS, ID_SKILL } Id;

enum {
    LEFT = 152,
    WIDTH = VIEW_WIDTH - 2 * LEFT,
    TOP = 126,
    CARD_WIDTH = PLAYER_CARD_WIDTH,
    CARD_HEIGHT = PLAYER_CARD_HEIGHT
};

typedef enum { MATCH_SINGLES, MATCH_VERSUS, MATCH_DOUBLES, MATCH_KIND_COUNT } MatchKind;

static MatchKind kind_of(const Title *title) {
    return title->team == TEAM_COOP ? MATCH_DOUBLES : title->is_versus ? MATCH_VERSUS : MATCH_SINGLES;
}

static void turn_kind(Title *title, int notches) {
    int kind = menu_turned((int)kind_of(title), notches, MATCH_KIND_COUNT);
    title->team = kind == MATCH_DOUBLES ? TEAM_COOP : TEAM_SOLO;
    title->is_versus = kind == MATCH_VERSUS;
}

/* NONE when the campaign has no court. */
static int court_after(const Catalogue *catalogue, int from, int notches) {
    for (int tries = 0; tries < catalogue->count; tries++) {
        from = menu_turned(from, notches, catalogue->count);
        if (catalogue->listings[from].is_court) return from;
    }
    return NONE;
}

static void enter(Title *title, Shell *shell) {
    catalogue_read(&title->catalogue, &title->campaign.open->mod, &shell->ui);
    title->featured = court_after(&title->catalogue, NONE, 1);
}

static Box row(int number) {
    return box_at(LEFT, TOP + 28 + number * (ROW_SPACING + 1), WIDTH, ROW_HEIGHT);
}

static void lay_out(Title *title, const Shell *shell) {
    static const char *const kinds[MATCH_KIND_COUNT] = {"One", "Versus", "Doubles"};
    Menu *menu = &title->menu;
    menu->is_list = true;
    if (title->featured != NONE) {
        menu_add(menu, ITEM_BUTTON, ID_START, box_at(LEFT, TOP, WIDTH, 24), "Serve");
        menu_add_choice(menu, ID_PLAYERS, row(0), "Players", kinds[kind_of(title)]);
        menu_add_choice(menu, ID_COURT, row(1), "Court", title->catalogue.listings[title->featured].name);
        if (!title->is_versus) sheet_add_difficulty(menu, ID_SKILL, row(2), "Computer", shell);
    }
    sheet_add_back(menu);
}

static ScreenRequest choose(Title *title, Shell *shell, MenuChoice choice) {
    switch ((Id)choice.id) {
    case ID_START:
        return (ScreenRequest){REQUEST_PLAY, .level = title->featured, .purpose = PURPOSE_MATCH,
                               .is_versus = title->is_versus};
    case ID_COURT: title->featured = court_after(&title->catalogue, title->featured, choice.notches); break;
    case ID_PLAYERS: turn_kind(title, choice.notches); break;
    case ID_SKILL: sheet_turn_difficulty(shell, choice.notches); break;
    }
    return NO_REQUEST;
}

static void draw_keys(const Bindings *bindings, const Ui *ui, Vec2 at, int set) {
    int up = bindings->codes[DEVICE_KEYS][ACTION_UP][set];
    int down = bindings->codes[DEVICE_KEYS][ACTION_DOWN][set];
    char line[64] = "No keys";
    if (up != UNBOUND && down != UNBOUND)
        snprintf(line, sizeof line, "[%s] [%s]", keys_code_label(DEVICE_KEYS, up).text,
                 keys_code_label(DEVICE_KEYS, down).text);
    ui_key_line(ui, (Style){FONT_TEXT, COLOUR_SILVER, ALIGN_CENTRE}, at, line);
}

static void draw_card(const Title *title, const Bindings *bindings, const Ui *ui, int side) {
    static const char *const names[2][PLAYER_COUNT] = {{"You", "CPU"}, {"Left", "Right"}};
    static const char *const devices[2][PLAYER_COUNT] = {{"pad or mouse", "misjudges fast balls"},
                                                         {"or the first pad", "second pad, or mouse"}};
    double middle = side == 0 ? LEFT - 16 - CARD_WIDTH / 2.0 : LEFT + WIDTH + 16 + CARD_WIDTH / 2.0;
    Box card = box_at(middle - CARD_WIDTH / 2.0, TOP - 12, CARD_WIDTH, CARD_HEIGHT);
    bool is_person = side == 0 || title->is_versus;
    ui_frame(ui, UI_PANEL, card, 1);
    ui_text(ui, (Style){FONT_HEADING, side == 0 ? COLOUR_CYAN : COLOUR_PINK, ALIGN_CENTRE},
            vec2(middle, TOP + 1), "%s", names[title->is_versus][side]);
    ui_emblem(ui, is_person ? UI_EMBLEMS : UI_LARGE_EMBLEMS, is_person ? EMBLEM_PAD : EMBLEM_OPTIONS,
              vec2(middle, TOP + (is_person ? 30 : 38)), COLOUR_NONE);
    if (is_person) draw_keys(bindings, ui, vec2(middle, TOP + 49), title->is_versus && side == 0);
    ui_paragraph(ui, (Style){FONT_SMALL, COLOUR_STEEL, ALIGN_CENTRE},
                 (Box){{card.min.x + 10, TOP + 66}, {card.max.x - 10, card.max.y}},
                 devices[title->is_versus][side]);
}

static void draw_cards(const Title *title, const Shell *shell, const Ui *ui) {
    const Bindings *bindings = &shell->profile.settings.bindings;
    if (title->team == TEAM_COOP)
        player_cards_draw(ui, &title->demo.stage, bindings, &shell->devices.pads, TOP - 12, WIDTH / 2.0 + 16);
    else
        for (int side = 0; side < SIDE_COUNT; side++)
            draw_card(title, bindings, ui, side);
}

static void draw(const Title *title, const Shell *shell) {
    Ui ui = sheet_draw(shell, EMBLEM_PONG, "Pong match", title->menu.opened_at);
    const char *advice = "The campaign has no court to play on.";
    if (title->featured != NONE) {
        const Listing *court = &title->catalogue.listings[title->featured];
        char rule[32];
        snprintf(rule, sizeof rule, "First to %d", court->points);
        ui_headline(&ui, (Style){FONT_HEADING, COLOUR_ORANGE, ALIGN_CENTRE}, vec2(VIEW_WIDTH / 2.0, TOP - 42),
                    rule);
        /* What a level says of itself is for one player, and may be about the computer. */
        const char *advices[MATCH_KIND_COUNT] = {
            court->about, "Left against right, on one keyboard or two pads. No record is kept.",
            "Two paddles on the left against the computer, on one keyboard or with pads."};
        advice = advices[kind_of(title)];
        ui_frame(&ui, UI_PANEL, box_at(LEFT - 12, TOP - 12, WIDTH + 24, CARD_HEIGHT), 1);
        draw_cards(title, shell, &ui);
    }
    menu_draw(&title->menu, &ui, shell->time);
    sheet_draw_advice(&ui, advice);
}

const PageHooks MATCH_PAGE = {enter, lay_out, .choose = choose, .draw = draw};
