/* Every stage, open for practice: a row of posters, under the selected one being flown. */
#include "screens/title/page.h"

#include "screens/title/poster.h"

enum {
    ID_DIFFICULTY = MENU_CAPACITY,
    ROW_WIDTH = 468,
    WIDEST_SPACING = 67,
    TILE_TOP = 202,
    TILE_HEIGHT = 48,
    TEXT_LEFT = 12
};

static void enter(Title *title, Shell *shell) {
    catalogue_read(&title->catalogue, &title->campaign.open->mod, &shell->ui);
}

static int tile_count(const Title *title) {
    return int_min(title->catalogue.count, MENU_CAPACITY - 3);
}

static void lay_out(Title *title, const Shell *shell) {
    Menu *menu = &title->menu;
    int count = tile_count(title);
    int spacing = int_min((ROW_WIDTH + 1) / count, WIDEST_SPACING);
    double left = floor((VIEW_WIDTH - count * spacing + 1) / 2.0);
    for (int i = 0; i < count; i++)
        menu_add(menu, ITEM_TILE, i, box_at(left + i * spacing, TILE_TOP, spacing - 1, TILE_HEIGHT),
                 title->catalogue.listings[i].name);
    sheet_add_difficulty(menu, ID_DIFFICULTY, box_at(VIEW_WIDTH - 102, TILE_TOP - 20, 96, ROW_HEIGHT), "",
                         shell);
    page_add_team_to_banner(title);
    sheet_add_back(menu);
    if (menu->selected < count) title->featured = menu->selected;
}

static ScreenRequest choose(Title *title, Shell *shell, MenuChoice choice) {
    (void)title;
    if (choice.id != ID_DIFFICULTY)
        return (ScreenRequest){REQUEST_PLAY, .level = choice.id, .purpose = PURPOSE_PRACTICE};
    sheet_turn_difficulty(shell, choice.notches);
    return NO_REQUEST;
}

static void draw_tile(const Title *title, const Ui *ui, const MenuItem *tile) {
    bool is_featured = tile->id == title->featured;
    Box inside = box_grown(tile->box, -3);
    poster_draw(&title->catalogue.posters, tile->id, ui, inside);
    ui_text(ui, (Style){FONT_HEADING, is_featured ? COLOUR_YELLOW : COLOUR_WHITE, ALIGN_LEFT},
            vec2(inside.min.x + 3, inside.min.y + 3), "%d", tile->id + 1);
    inside.min.y = inside.max.y - 7;
    ui_paragraph(ui, (Style){FONT_SMALL, is_featured ? COLOUR_WHITE : COLOUR_STEEL, ALIGN_CENTRE}, inside,
                 tile->label);
}

static void draw_details(const Title *title, const Shell *shell, const Ui *ui) {
    const Listing *listing = &title->catalogue.listings[title->featured];
    ui_text(ui, (Style){FONT_SMALL, COLOUR_CYAN, ALIGN_LEFT}, vec2(TEXT_LEFT, 139), "Stage %d%s",
            title->featured + 1, listing->is_court ? ": Pong" : "");
    ui_headline(ui, (Style){FONT_HEADING, COLOUR_ORANGE, ALIGN_LEFT}, vec2(TEXT_LEFT, 148), listing->name);
    ui_paragraph(ui, (Style){FONT_TEXT, COLOUR_WHITE, ALIGN_LEFT},
                 (Box){{TEXT_LEFT, 178}, {VIEW_WIDTH - 112, TILE_TOP}}, listing->about);

    int64_t best =
        scores_best(&shell->profile.scores[title->team], title->campaign.open->mod.levels[title->featured],
                    shell_setting(shell, SETTING_DIFFICULTY));
    Box well = box_at(VIEW_WIDTH - 102, TILE_TOP - 52, 96, 30);
    ui_frame(ui, UI_BUTTON, well, 0.92);
    ui_emblem(ui, UI_EMBLEMS, EMBLEM_SCORES, vec2(well.min.x + 16, well.min.y + 15),
              best > 0 ? COLOUR_NONE : COLOUR_SLATE);
    ui_text(ui, (Style){FONT_SMALL, COLOUR_STEEL, ALIGN_RIGHT}, vec2(well.max.x - 7, well.min.y + 6), "Best");
    ui_text(ui,
            (Style){ui_fitting_font(ui, figure_of(best).text, 60), best > 0 ? COLOUR_YELLOW : COLOUR_STEEL,
                    ALIGN_RIGHT},
            vec2(well.max.x - 7, well.min.y + 16), "%s", best > 0 ? figure_of(best).text : "none yet");
}

static void draw(const Title *title, const Shell *shell) {
    ui_shade(&shell->ui, VIEW_HEIGHT, 90);
    Ui ui = sheet_draw(shell, EMBLEM_STAGES, "Stages", title->menu.opened_at);
    menu_draw(&title->menu, &ui, shell->time);
    for (int i = 0; i < tile_count(title); i++)
        draw_tile(title, &ui, &title->menu.items[i]);
    draw_details(title, shell, &ui);
}

const PageHooks STAGES_PAGE = {enter, lay_out, .choose = choose, .draw = draw};
