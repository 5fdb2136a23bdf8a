#include "screens/title/title.h"

#include "screens/title/page.h"
#include "view/hud.h"

/* Someone who is running along the row of stages is not kept waiting for each to load. */
#define SETTLE_SECONDS 0.16

static const PageHooks *page_of(const Title *title) {
    static const PageHooks *const pages[] = {
        [PAGE_HOME] = &HOME_PAGE,      [PAGE_STAGES] = &STAGES_PAGE, [PAGE_MATCH] = &MATCH_PAGE,
        [PAGE_SCORES] = &SCORES_PAGE,  [PAGE_LABS] = &LABS_PAGE,     [PAGE_MODS] = &MODS_PAGE,
        [PAGE_NEW] = &NEW_PAGE,        [PAGE_NAME] = &NAME_PAGE,     [PAGE_REPLAYS] = &REPLAYS_PAGE,
        [PAGE_ARCADE] = &ARCADE_PAGE,  [PAGE_SERIES] = &SERIES_PAGE, [PAGE_SEED] = &SEED_PAGE,
        [PAGE_RECORDS] = &RECORDS_PAGE};
    return pages[title->page];
}

static TitlePage parent_of(TitlePage page) {
    static const TitlePage parents[PAGE_COUNT] = {
        [PAGE_SERIES] = PAGE_ARCADE, [PAGE_STAGES] = PAGE_ARCADE,  [PAGE_MATCH] = PAGE_ARCADE,
        [PAGE_SEED] = PAGE_SERIES,   [PAGE_SCORES] = PAGE_RECORDS, [PAGE_REPLAYS] = PAGE_RECORDS,
        [PAGE_NEW] = PAGE_MODS};
    return parents[page];
}

static void lay_out(Title *title, const Shell *shell) {
    title->menu.count = 0;
    page_of(title)->lay_out(title, shell);
}

bool title_open(Title *title, Shell *shell, Ticks now) {
    if (!title->campaign.open) {
        if (!playlist_open(&title->campaign, NULL, shell->game_folder)) return false;
        title->featured = NONE;
        menu_open(&title->menu, shell->time);
    }
    title->menu.opened_at = shell->time;
    if (title->page == PAGE_NEW) title_turn_to(title, shell, PAGE_MODS);
    if (title->page == PAGE_MODS) mod_list_read(&title->mods, shell); /* one may have joined them */
    if (title->page == PAGE_REPLAYS || title->page == PAGE_STAGES || title->page == PAGE_SERIES)
        replay_list_read(&title->replays, shell->profile.folder, &title->campaign.open->mod);
    bool shows_featured =
        title->featured > 0 && demo_show(&title->demo, &title->campaign, title->featured, shell, now);
    if (!shows_featured && !demo_show(&title->demo, &title->campaign, 0, shell, now)) return false;
    lay_out(title, shell);
    return true;
}

/* A score is never lost for want of a name. */
void title_leave(Title *title, Shell *shell) {
    if (title->page == PAGE_NAME) {
        profile_add_score(&shell->profile, title->team, &title->entry);
        title_turn_to(title, shell, PAGE_HOME);
    }
    stage_close(&title->demo.stage);
}

void title_close(Title *title, Shell *shell) {
    title_leave(title, shell);
    sharing_close(&title->sharing);
    replay_list_close(&title->replays);
    mod_list_close(&title->mods);
    catalogue_close(&title->catalogue);
    playlist_close(&title->campaign);
}

void title_release_textures(Title *title) {
    art_release(&title->demo.stage.scene.art);
    art_release(&title->catalogue.posters);
    art_release(&title->mods.poster);
}

void title_turn_to(Title *title, Shell *shell, TitlePage page) {
    bool goes_back = page == PAGE_HOME || (page == parent_of(title->page) && page != PAGE_MODS);
    title->choices[title->page] = menu_selected(&title->menu)->id;
    title->page = page;
    title->featured = NONE;
    menu_open(&title->menu, shell->time);
    if (page_of(title)->enter) page_of(title)->enter(title, shell);
    lay_out(title, shell);
    if (goes_back) menu_select(&title->menu, title->choices[page], -INFINITY);
}

bool title_is_typing(const Title *title) {
    return title->page == PAGE_NAME || title->page == PAGE_SEED;
}

void title_offer_score(Title *title, Shell *shell, const Score *score) {
    if (scores_rank(&shell->profile.scores[title->team], score) == TABLE_LENGTH) return;
    title->entry = *score;
    title_turn_to(title, shell, PAGE_NAME);
}

void page_add_team(Title *title, Box box) {
    menu_add_choice(&title->menu, ID_TEAM, box, "Players", title->team == TEAM_COOP ? "Two" : "One");
}

void page_add_team_to_banner(Title *title) {
    page_add_team(title, box_at(VIEW_WIDTH - 200, 4, 134, ROW_HEIGHT));
}

void page_draw_typed(const Ui *ui, Box well, const char *typed, const char *hint, Colour colour,
                     double time) {
    ui_frame(ui, UI_BUTTON, well, 1);
    Vec2 at = vec2(VIEW_WIDTH / 2.0, well.min.y + 8);
    int width = ui_text(ui, (Style){FONT_HEADING, *typed ? colour : COLOUR_SLATE, ALIGN_CENTRE}, at, "%s",
                        *typed ? typed : hint);
    canvas_fill(&ui->canvas, box_at(at.x + ceil(width / 2.0) + 2, at.y + 11, 7, 2),
                colour_faded(COLOUR_YELLOW, ui->spares_flashes ? 1 : 1.4 - fmod(time, 1)));
}

/* Each team has its own saved game, so items may come and go above the row. */
static void change_team(Title *title, const Shell *shell) {
    title->team = title->team == TEAM_COOP ? TEAM_SOLO : TEAM_COOP;
    title->is_versus = false;
    lay_out(title, shell);
    menu_select(&title->menu, ID_TEAM, -INFINITY);
}

ScreenRequest title_handle(Title *title, Shell *shell, const SDL_Event *event) {
    const PageHooks *page = page_of(title);
    title->request = NO_REQUEST;
    if (!page->intercept || !page->intercept(title, shell, event)) {
        MenuChoice choice = menu_handle(&title->menu, shell, event);
        if (choice.id == MENU_BACK && title->page != PAGE_HOME)
            title_turn_to(title, shell, parent_of(title->page));
        else if (choice.id == ID_TEAM)
            change_team(title, shell);
        else if (choice.id != MENU_NOTHING)
            title->request = page->choose(title, shell, choice);
    }
    lay_out(title, shell);
    title->request.team = title->team;
    return title->request;
}

static bool is_unseen(const Window *window) {
    return window->handle && window_is_hidden(window);
}

Stage *title_begin_frame(Title *title, const Shell *shell, Ticks now) {
    Stage *demo = &title->demo.stage;
    lay_out(title, shell);
    run_configure(&demo->run, (RunSettings){.motion = shell->motion});
    if (!is_unseen(&shell->window)) return demo;
    run_skip(&demo->run, now);
    return NULL;
}

void title_end_frame(Title *title, Shell *shell, Ticks now) {
    bool has_settled = shell->time - title->menu.moved_at > SETTLE_SECONDS;
    int wanted = title->featured == NONE || has_settled ? title->featured : title->demo.index;
    if (!is_unseen(&shell->window)) demo_cut_if_due(&title->demo, &title->campaign, wanted, shell, now);
    if (title->page == PAGE_STAGES || title->page == PAGE_NEW)
        catalogue_read(&title->catalogue, &title->campaign.open->mod, &shell->ui);
    if (title->page == PAGE_MODS && has_settled) mod_list_take_poster(&title->mods, shell);
    if (title->page == PAGE_REPLAYS && has_settled) replays_page_dwell(title, shell);
    speaker_play_music(shell->speaker, &shell->sounds[MENU_MUSIC]);
}

static const char *key_line(const Title *title, const Shell *shell) {
    bool is_home = title->page == PAGE_HOME && shell->cover == COVER_NONE;
    if (shell->devices.last_used == DEVICE_TOUCH) return "Tap to choose";
    if (title->page == PAGE_NAME)
        return shell->devices.last_used == DEVICE_PAD ? "[A] choose   [B] rub out"
                                                      : "Type a name   [Enter] done";
    if (title->page == PAGE_SEED && shell->devices.last_used != DEVICE_PAD)
        return "Type a seed   [Enter] done   [Esc] back";
    if (shell->devices.last_used == DEVICE_PAD)
        return is_home ? "[A] choose   [Y] help" : "[A] choose   [B] back";
    return is_home ? "[Enter] choose   [1] to [0] frame cap   [Tab] timing   [F1] help"
                   : "[←][↑][↓][→] move   [Enter] choose   [Esc] back";
}

void title_draw(const Title *title, const Shell *shell) {
    const Stage *demo = &title->demo.stage;
    demo_draw(&title->demo, shell);
    if (shell->cover == COVER_NONE) page_of(title)->draw(title, shell);
    display_draw_timing(&shell->display, &shell->ui, demo, stage_is_running(demo));
    ui_key_line(&shell->ui, (Style){FONT_SMALL, COLOUR_SILVER, ALIGN_LEFT}, vec2(5, HUD_TEXT_Y),
                key_line(title, shell));
}
