/* Asks for the name to put on a high score. It can be typed, or picked letter by letter. */
#include "screens/title/page.h"

#include "base/utf8.h"
#include "screens/input/keys.h"

/* So that a key that was hurrying through the ending does not also pass this page by. */
#define NOTICING_SECONDS 0.8

static const char LETTERS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-!";

/* A letter's id is its place in LETTERS. */
enum { LETTER_COUNT = sizeof LETTERS - 1, ID_SPACE = LETTER_COUNT, ID_RUB_OUT, ID_DONE };
enum {
    COLUMNS = 13,
    KEY_SPACING = 22,
    KEY_ROW = 19,
    WIDTH = COLUMNS * KEY_SPACING - 2,
    LEFT = (VIEW_WIDTH - WIDTH) / 2,
    TOP = 158
};

static void enter(Title *title, Shell *shell) {
    snprintf(title->entry.name, sizeof title->entry.name, "%s",
             profile_latest_name(&shell->profile, title->team));
    title->is_name_offered = true;
    title->menu.selected = shell->devices.last_used == DEVICE_PAD && !*title->entry.name ? 0 : ID_DONE;
    shell_sound(shell, MENU_SOUND_HIGH_SCORE);
}

static Box keys_at(int column, int row, int span) {
    return box_at(LEFT + column * KEY_SPACING, TOP + row * KEY_ROW, span * KEY_SPACING - 2, KEY_ROW - 2);
}

static void lay_out(Title *title, const Shell *shell) {
    (void)shell;
    Menu *menu = &title->menu;
    for (int i = 0; i < LETTER_COUNT; i++)
        menu_add(menu, ITEM_BUTTON, i, keys_at(i % COLUMNS, i / COLUMNS, 1), (char[]){LETTERS[i], '\0'});
    int last_row = LETTER_COUNT / COLUMNS;
    menu_add(menu, ITEM_BUTTON, ID_SPACE, keys_at(0, last_row, 4), "Space");
    menu_add(menu, ITEM_BUTTON, ID_RUB_OUT, keys_at(4, last_row, 4), "Rub out");
    menu_add(menu, ITEM_BUTTON, ID_DONE, keys_at(8, last_row, 5), "Done");
}

static void type(Title *title, const Shell *shell, uint32_t character) {
    char *name = title->entry.name;
    if (title->is_name_offered) *name = '\0';
    title->is_name_offered = false;
    size_t length = strlen(name);
    bool is_plain = character >= ' ' && character != '"' && utf8_printable(character) == character;
    if (!is_plain || (character == ' ' && length == 0) || utf8_count(name, name + length) == NAME_LENGTH)
        shell_sound(shell, MENU_SOUND_REFUSE);
    else
        name[length + utf8_put(name + length, character)] = '\0';
}

static void rub_out(Title *title) {
    const char *last = title->entry.name;
    for (const char *next = last; *next; utf8_next(&next))
        last = next;
    title->entry.name[last - title->entry.name] = '\0';
    title->is_name_offered = false;
}

static void finish(Title *title, Shell *shell) {
    profile_add_score(&shell->profile, title->team, &title->entry);
    title_turn_to(title, shell, PAGE_SCORES);
    title->shown_difficulty = title->entry.difficulty;
}

/* The key that led here may go on to type its letter, or be pressed again before the page is seen. */
static bool is_left_over(const Title *title, const Shell *shell, const SDL_Event *event) {
    if (event->type == SDL_TEXTINPUT) {
        bool is_held_from_before =
            !title->menu.has_heard_press && shell->devices.held_keys[shell->devices.latest_key];
        return is_held_from_before || (title->is_name_offered && *event->text.text == ' ');
    }
    SDL_Scancode key = keys_pressed(event);
    bool finishes = key == SDL_SCANCODE_ESCAPE ||
                    (key == SDL_SCANCODE_RETURN && menu_selected(&title->menu)->id == ID_DONE);
    return finishes && title->is_name_offered && shell->time - title->menu.opened_at < NOTICING_SECONDS;
}

/* Of the keys, only the arrows and Enter get to the Menu: the rest are for typing. */
static bool intercept(Title *title, Shell *shell, const SDL_Event *event) {
    SDL_Scancode key = keys_pressed_or_repeated(event);
    title->menu.has_heard_press |= keys_pressed(event) != SDL_SCANCODE_UNKNOWN;
    if (is_left_over(title, shell, event)) return true;
    if (event->type == SDL_TEXTINPUT) {
        for (const char *text = event->text.text; *text;)
            type(title, shell, utf8_next(&text));
        menu_select(&title->menu, ID_DONE, shell->time);
        shell_sound(shell, MENU_SOUND_MOVE);
    } else if (key == SDL_SCANCODE_BACKSPACE || key == SDL_SCANCODE_DELETE ||
               (key == SDL_SCANCODE_ESCAPE && shell->devices.last_used != DEVICE_KEYS)) {
        rub_out(title);
        shell_sound(shell, MENU_SOUND_BACK);
    } else if (keys_pressed(event) == SDL_SCANCODE_ESCAPE) {
        finish(title, shell);
    }
    return key != SDL_SCANCODE_UNKNOWN && key != SDL_SCANCODE_RETURN && !keys_is_arrow(key);
}

static ScreenRequest choose(Title *title, Shell *shell, MenuChoice choice) {
    if (choice.id == ID_DONE)
        finish(title, shell);
    else if (choice.id == ID_RUB_OUT)
        rub_out(title);
    else
        type(title, shell, choice.id == ID_SPACE ? ' ' : (uint32_t)LETTERS[choice.id]);
    return NO_REQUEST;
}

static void draw(const Title *title, const Shell *shell) {
    const Score *score = &title->entry;
    ui_dim(&shell->ui, 0.4);
    Ui ui = sheet_draw(shell, EMBLEM_SCORES, "High score!", title->menu.opened_at);
    ui_frame(&ui, UI_PANEL, (Box){{LEFT - 14, SHEET_TOP + 2}, {LEFT + WIDTH + 14, SHEET_BOTTOM - 2}}, 1);
    for (int side = 0; side < 2; side++)
        ui_emblem(&ui, UI_LARGE_EMBLEMS, EMBLEM_SCORES, vec2(LEFT + 28 + side * (WIDTH - 56), 86),
                  COLOUR_NONE);
    ui_headline(&ui, (Style){FONT_HEADING, COLOUR_YELLOW, ALIGN_CENTRE}, vec2(VIEW_WIDTH / 2.0, 68),
                figure_of(score->points).text);
    ui_text(&ui, (Style){FONT_TEXT, COLOUR_SILVER, ALIGN_CENTRE}, vec2(VIEW_WIDTH / 2.0, 98),
            "Number %d on %s%s", scores_rank(&shell->profile.scores[title->team], score) + 1,
            difficulty_name((Difficulty)score->difficulty), title->team == TEAM_COOP ? ", in co-op" : "");

    page_draw_typed(&ui, box_at(LEFT + 66, 122, WIDTH - 132, 26), score->name, "Your name",
                    title->is_name_offered ? COLOUR_CYAN : COLOUR_WHITE, shell->time);
    menu_draw(&title->menu, &ui, shell->time);
}

const PageHooks NAME_PAGE = {enter, lay_out, intercept, choose, draw};
