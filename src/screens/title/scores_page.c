/* The table of high scores, one difficulty at a time. */
#include "screens/title/page.h"

#include <time.h>

#define ROW_DELAY_SECONDS 0.03

enum {
    ID_TABLE,
    ID_EDITION,
    SIDE_WIDTH = 112,
    LEFT = SHEET_LEFT + SIDE_WIDTH + 16,
    RIGHT = SHEET_RIGHT - 12,
    TOP = SHEET_TOP + 24,
    SPACING = 17
};
enum { NAME_X = LEFT + 28, POINTS_X = LEFT + 164, STAGE_X = LEFT + 178, DATE_X = RIGHT - 6 };

static bool has_any(const Scores *scores) {
    int count = 0;
    for (int i = 0; i < DIFFICULTY_COUNT; i++)
        count += scores->tables[i].count;
    return count > 0;
}

static bool shows_first_edition(const Title *title, const Shell *shell) {
    return title->wants_first_edition && has_any(&shell->profile.first_edition[title->team]);
}

/* Someone who has only the first edition's scores is not met by an empty table. */
static void enter(Title *title, Shell *shell) {
    title->shown_difficulty = shell_setting(shell, SETTING_DIFFICULTY);
    title->wants_first_edition = !has_any(&shell->profile.scores[title->team]);
}

static void lay_out(Title *title, const Shell *shell) {
    title->menu.is_list = true;
    menu_add_choice(&title->menu, ID_TABLE,
                    box_at(SHEET_LEFT + 11, SHEET_TOP + 70, SIDE_WIDTH - 22, ROW_HEIGHT), "",
                    difficulty_name((Difficulty)title->shown_difficulty));
    if (has_any(&shell->profile.first_edition[title->team]))
        menu_add_choice(&title->menu, ID_EDITION,
                        box_at(SHEET_LEFT + 11, SHEET_TOP + 70 + ROW_SPACING, SIDE_WIDTH - 22, ROW_HEIGHT),
                        "", title->wants_first_edition ? "First edition" : "This edition");
    page_add_team_to_banner(title);
    sheet_add_back(&title->menu);
}

static ScreenRequest choose(Title *title, Shell *shell, MenuChoice choice) {
    (void)shell;
    if (choice.id == ID_EDITION)
        title->wants_first_edition = !title->wants_first_edition;
    else
        title->shown_difficulty = DIFFICULTY_EASY + menu_turned(title->shown_difficulty - DIFFICULTY_EASY,
                                                                choice.notches, DIFFICULTY_COUNT);
    return NO_REQUEST;
}

static void draw_score(const Ui *ui, const Score *score, double y) {
    int name_width =
        ui_text(ui, (Style){FONT_TEXT, COLOUR_WHITE, ALIGN_LEFT}, vec2(NAME_X, y), "%s", score->name);
    Figure points = figure_of(score->points);
    FontSize font = ui_fitting_font(ui, points.text, POINTS_X - NAME_X - name_width - 4);
    ui_text(ui, (Style){font, COLOUR_YELLOW, ALIGN_RIGHT}, vec2(POINTS_X, y + (font == FONT_SMALL)), "%s",
            points.text);
    Style small = {FONT_SMALL, score->is_finished ? COLOUR_GREEN : COLOUR_STEEL, ALIGN_LEFT};
    int width = score->is_finished ? ui_text(ui, small, vec2(STAGE_X, y + 1), "The end")
                                   : ui_text(ui, small, vec2(STAGE_X, y + 1), "Stage %d", score->stage);
    small.colour = COLOUR_ORANGE;
    if (score->speed < 100) ui_text(ui, small, vec2(STAGE_X + width + 6, y + 1), "at %d%%", score->speed);

    char date[32] = "";
    time_t when = (time_t)score->when;
    const struct tm *day = localtime(&when);
    if (day) strftime(date, sizeof date, "%Y-%m-%d", day);
    ui_text(ui, (Style){FONT_SMALL, COLOUR_STEEL, ALIGN_RIGHT}, vec2(DATE_X, y + 1), "%s", date);
}

static void draw_row(const Title *title, const Ui *ui, const ScoreTable *table, int rank) {
    const Colour medals[] = {COLOUR_YELLOW, COLOUR_WHITE, COLOUR_SAND};
    const Score *score = rank < table->count ? &table->rows[rank] : NULL;
    bool is_new = score && score->when == title->entry.when && score->points == title->entry.points;
    Colour colour = !score ? COLOUR_SLATE : rank < COUNT_OF(medals) ? medals[rank] : COLOUR_STEEL;
    Box box = box_at(LEFT, TOP + rank * SPACING, RIGHT - LEFT, SPACING - 1);
    ui_frame(ui, is_new ? UI_HIGHLIGHT : UI_BUTTON, box, score ? 1 : 0.4);
    ui_text(ui, (Style){FONT_HEADING, colour, ALIGN_RIGHT}, vec2(LEFT + 21, box.min.y + 3), "%d", rank + 1);
    if (score) draw_score(ui, score, box.min.y + 4);
}

static void draw(const Title *title, const Shell *shell) {
    ui_dim(&shell->ui, 0.4);
    Ui ui = sheet_draw(shell, EMBLEM_SCORES, "High scores", title->menu.opened_at);
    bool is_old = shows_first_edition(title, shell);
    const ScoreTable *table =
        scores_table(&(is_old ? shell->profile.first_edition : shell->profile.scores)[title->team],
                     title->shown_difficulty);
    Box side = {{SHEET_LEFT, SHEET_TOP}, {SHEET_LEFT + SIDE_WIDTH, SHEET_BOTTOM}};
    ui_frame(&ui, UI_PANEL, side, 1);
    ui_emblem(&ui, UI_LARGE_EMBLEMS, EMBLEM_SCORES, vec2(SHEET_LEFT + SIDE_WIDTH / 2.0, SHEET_TOP + 39),
              COLOUR_NONE);
    side.min.y += 98;
    ui_paragraph(&ui, (Style){FONT_TEXT, COLOUR_STEEL, ALIGN_CENTRE}, box_grown(side, -12),
                 is_old ? "From the campaign as it was before the guard. They are kept for good."
                 : table->count == 0
                     ? "No one is here yet. Fly the campaign, and the top place is yours."
                     : "The campaign, on one set of lives. A flight that was rewound does not count.");

    ui_frame(&ui, UI_PANEL, (Box){{LEFT - 12, SHEET_TOP}, {SHEET_RIGHT, SHEET_BOTTOM}}, 1);
    Style heading = {FONT_SMALL, COLOUR_CYAN, ALIGN_LEFT};
    ui_text(&ui, heading, vec2(NAME_X, TOP - 10), "%s%s", title->team == TEAM_COOP ? "Pilots" : "Pilot",
            is_old ? ", first edition" : "");
    ui_text(&ui, heading, vec2(STAGE_X, TOP - 10), "Reached");
    heading.align = ALIGN_RIGHT;
    ui_text(&ui, heading, vec2(POINTS_X, TOP - 10), "Score");
    ui_text(&ui, heading, vec2(DATE_X, TOP - 10), "Day");
    for (int rank = 0; rank < TABLE_LENGTH; rank++)
        if (shell->time >= title->menu.opened_at + rank * ROW_DELAY_SECONDS)
            draw_row(title, &ui, table, rank);
    menu_draw(&title->menu, &ui, shell->time);
}

const PageHooks SCORES_PAGE = {enter, lay_out, .choose = choose, .draw = draw};
