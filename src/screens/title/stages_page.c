/* Every stage, open for practice: a row of posters, under the selected one being flown. */
#include "screens/title/page.h"

#include "screens/menus/honours.h"
#include "screens/title/poster.h"

enum {
    ID_DIFFICULTY = MENU_CAPACITY,
    ID_RACE,
    ID_FIRST_POINT,
    MOST_POINTS = 14,
    ROW_WIDTH = 468,
    WIDEST_SPACING = 67,
    TILE_TOP = 202,
    TILE_HEIGHT = 48,
    POINTS_TOP = TILE_TOP - 18,
    TEXT_LEFT = 12
};

static void enter(Title *title, Shell *shell) {
    catalogue_read(&title->catalogue, &title->campaign.open->mod, &shell->ui);
    replay_list_read(&title->replays, shell->profile.folder, &title->campaign.open->mod);
}

static int tile_count(const Title *title) {
    return int_min(title->catalogue.count, MENU_CAPACITY - 4 - MOST_POINTS);
}

static LevelBest best_in(const Scores *by_team, const Title *title, const Shell *shell, int level) {
    return scores_best(&by_team[title->team], title->campaign.open->mod.levels[level],
                       shell_setting(shell, SETTING_DIFFICULTY));
}

/* Of the featured stage; or NULL. */
static const LibraryEntry *best_replay(const Title *title, const Shell *shell) {
    return replay_list_stage_best(&title->replays, title->campaign.open->mod.levels[title->featured],
                                  (Difficulty)shell_setting(shell, SETTING_DIFFICULTY), title->team);
}

/* A stage that has been won, by anyone and at any difficulty, has been reached all the way. */
static int open_points(const Title *title, const Profile *profile) {
    PracticePoints points = title->catalogue.listings[title->featured].practice;
    const char *level = title->campaign.open->mod.levels[title->featured];
    for (int team = 0; team < TEAM_COUNT; team++)
        for (int difficulty = DIFFICULTY_EASY; difficulty <= DIFFICULTY_HARD; difficulty++)
            if (scores_best(&profile->scores[team], level, difficulty).points > 0) return points.count;
    return practice_points_open(points, reached_in(&profile->reached, level));
}

static void add_practice_points(Title *title, const Shell *shell) {
    const PracticePoint *points = title->catalogue.listings[title->featured].practice.items;
    double x = TEXT_LEFT + 54;
    for (int i = 0; i < int_min(open_points(title, &shell->profile), MOST_POINTS); i++) {
        double width = ui_text_width(&shell->ui, FONT_TEXT, points[i].name) + 14;
        menu_add(&title->menu, ITEM_BUTTON, ID_FIRST_POINT + i, box_at(x, POINTS_TOP, width, ROW_HEIGHT),
                 points[i].name);
        x += width + 2;
    }
}

static Box well_of_best(const Title *title, const Shell *shell) {
    bool has_old = best_in(shell->profile.first_edition, title, shell, title->featured).points > 0;
    return (Box){{VIEW_WIDTH - 102, POINTS_TOP - (has_old ? 96 : 78)}, {VIEW_WIDTH - 6, POINTS_TOP - 20}};
}

static void lay_out(Title *title, const Shell *shell) {
    Menu *menu = &title->menu;
    int count = tile_count(title);
    int spacing = int_min((ROW_WIDTH + 1) / count, WIDEST_SPACING);
    double left = floor((VIEW_WIDTH - count * spacing + 1) / 2.0);
    for (int i = 0; i < count; i++)
        menu_add(menu, ITEM_TILE, i, box_at(left + i * spacing, TILE_TOP, spacing - 1, TILE_HEIGHT),
                 title->catalogue.listings[i].name);
    sheet_add_difficulty(menu, ID_DIFFICULTY, box_at(VIEW_WIDTH - 102, POINTS_TOP - 18, 96, ROW_HEIGHT), "",
                         shell);
    page_add_team_to_banner(title);
    if (menu->selected < count) title->featured = menu->selected;
    add_practice_points(title, shell);
    if (best_replay(title, shell)) {
        Vec2 corner = well_of_best(title, shell).min;
        menu_add(menu, ITEM_BUTTON, ID_RACE, box_at(corner.x, corner.y - ROW_HEIGHT - 2, 96, ROW_HEIGHT),
                 "Race your best");
    }
    sheet_add_back(menu);
}

static ScreenRequest choose(Title *title, Shell *shell, MenuChoice choice) {
    if (choice.id == ID_RACE) return (ScreenRequest){REQUEST_RACE, .what = best_replay(title, shell)->path};
    if (choice.id >= ID_FIRST_POINT)
        return (ScreenRequest){REQUEST_PLAY, .level = title->featured,
                               .practice_point = choice.id - ID_FIRST_POINT + 1, .purpose = PURPOSE_DRILL};
    if (choice.id != ID_DIFFICULTY)
        return (ScreenRequest){REQUEST_PLAY, .level = choice.id, .purpose = PURPOSE_PRACTICE};
    sheet_turn_difficulty(shell, choice.notches);
    return NO_REQUEST;
}

/* The grade, over a stud for each medal. */
static void draw_honours(const Ui *ui, const LevelBest *best, Box poster) {
    enum { WIDTH = 19, STUD_SPACING = 6 };
    if (best->grade == GRADE_NONE) return;
    Box plate = box_at(poster.max.x - WIDTH, poster.min.y, WIDTH, 20);
    canvas_fill(&ui->canvas, plate, colour_faded(COLOUR_INK, 0.85));
    honours_draw_grade(ui, (Grade)best->grade, vec2(plate.min.x + WIDTH / 2.0, plate.min.y + 7), 1);
    for (int medal = 0; medal < MEDAL_COUNT; medal++) {
        Box stud = box_at(plate.min.x + 2 + medal * STUD_SPACING, plate.max.y - 5, 4, 4);
        canvas_fill(&ui->canvas, best->medals[medal] ? stud : box_grown(stud, -1),
                    best->medals[medal] ? honours_medal_colour((Medal)medal) : COLOUR_SLATE);
    }
}

static void draw_tile(const Title *title, const Shell *shell, const Ui *ui, const MenuItem *tile) {
    bool is_featured = tile->id == title->featured;
    Box inside = box_grown(tile->box, -3);
    poster_draw(&title->catalogue.posters, tile->id, ui, inside);
    ui_text(ui, (Style){FONT_HEADING, is_featured ? COLOUR_YELLOW : COLOUR_WHITE, ALIGN_LEFT},
            vec2(inside.min.x + 3, inside.min.y + 3), "%d", tile->id + 1);
    LevelBest best = best_in(shell->profile.scores, title, shell, tile->id);
    draw_honours(ui, &best, inside);
    inside.min.y = inside.max.y - 7;
    ui_paragraph(ui, (Style){FONT_SMALL, is_featured ? COLOUR_WHITE : COLOUR_STEEL, ALIGN_CENTRE}, inside,
                 tile->label);
}

static void draw_details(const Title *title, const Profile *profile, const Ui *ui) {
    const Listing *listing = &title->catalogue.listings[title->featured];
    ui_text(ui, (Style){FONT_SMALL, COLOUR_CYAN, ALIGN_LEFT}, vec2(TEXT_LEFT, 126), "Stage %d%s",
            title->featured + 1, listing->is_court ? ": Pong" : "");
    ui_headline(ui, (Style){FONT_HEADING, COLOUR_ORANGE, ALIGN_LEFT}, vec2(TEXT_LEFT, 135), listing->name);
    ui_paragraph(ui, (Style){FONT_TEXT, COLOUR_WHITE, ALIGN_LEFT},
                 (Box){{TEXT_LEFT, 164}, {VIEW_WIDTH - 112, POINTS_TOP}}, listing->about);
    if (listing->practice.count > 0)
        ui_text(ui, (Style){FONT_SMALL, COLOUR_CYAN, ALIGN_LEFT}, vec2(TEXT_LEFT, POINTS_TOP + 5), "%s",
                open_points(title, profile) > 0
                    ? "From beacon"
                    : "Reach a beacon or a boss, and you can practise from there");
}

static void draw_best(const Title *title, const Shell *shell, const Ui *ui) {
    LevelBest best = best_in(shell->profile.scores, title, shell, title->featured);
    int64_t old = best_in(shell->profile.first_edition, title, shell, title->featured).points;
    Box well = well_of_best(title, shell);
    ui_frame(ui, UI_BUTTON, well, 0.92);
    for (int medal = 0; medal < MEDAL_COUNT; medal++)
        honours_draw_medal(ui, (Medal)medal, best.medals[medal],
                           vec2(well.min.x + 20 + 28 * medal, well.min.y + 16));
    Style label = {FONT_SMALL, COLOUR_STEEL, ALIGN_RIGHT};
    double right = well.max.x - 7;
    if (best.grade != GRADE_NONE)
        honours_draw_grade(ui, (Grade)best.grade, vec2(well.min.x + 17, well.min.y + 42), 2);
    ui_text(ui, label, vec2(right, well.min.y + 34), "Best");
    ui_text(ui,
            (Style){ui_fitting_font(ui, figure_of(best.points).text, 60),
                    best.points > 0 ? COLOUR_YELLOW : COLOUR_STEEL, ALIGN_RIGHT},
            vec2(right, well.min.y + 44), "%s", best.points > 0 ? figure_of(best.points).text : "none yet");
    if (old == 0) return;
    ui_text(ui, label, vec2(right, well.min.y + 58), "First edition");
    label.colour = COLOUR_SAND;
    ui_text(ui, label, vec2(right, well.min.y + 66), "%s", figure_of(old).text);
}

static void draw(const Title *title, const Shell *shell) {
    ui_shade(&shell->ui, VIEW_HEIGHT, 90);
    Ui ui = sheet_draw(shell, EMBLEM_STAGES, "Stages", title->menu.opened_at);
    menu_draw(&title->menu, &ui, shell->time);
    for (int i = 0; i < tile_count(title); i++)
        draw_tile(title, shell, &ui, &title->menu.items[i]);
    draw_details(title, &shell->profile, &ui);
    draw_best(title, shell, &ui);
}

const PageHooks STAGES_PAGE = {enter, lay_out, .choose = choose, .draw = draw};
