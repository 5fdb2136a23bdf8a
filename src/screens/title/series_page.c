/* The way into an endless run, the daily one or a boss rush: how to begin it, beside the best so far. */
#include "endless/seed.h"
#include "screens/play/modes.h"
#include "screens/play/series.h"
#include "screens/title/page.h"

#include <inttypes.h>

typedef enum { ID_CONTINUE, ID_START, ID_SEED, ID_SHUFFLE, ID_LINK, ID_DIFFICULTY, ID_SHIP, ID_RACE } Id;

enum {
    LEFT = 44,
    WIDTH = 190,
    TOP = SHEET_TOP + 18,
    BEST_LEFT = 262,
    BEST_WIDTH = 174,
    BOTTOM = 204,
    ROW = ROW_HEIGHT + 3
};

static const struct {
    const char *about;
    Emblem emblem;
} LOOKS[] = {
    [SERIES_ENDLESS] = {"Harder with every stage, on one set of lives. It is saved between stages.",
                        EMBLEM_ENDLESS},
    [SERIES_DAILY] = {"Everyone has this run today, on normal. The next begins at midnight, UTC.",
                      EMBLEM_DAILY},
    [SERIES_RUSH] = {"All five bosses on one set of lives. The least time wins.", EMBLEM_BOSS},
};

static uint64_t seed_of(const Title *title) {
    return title->series == SERIES_DAILY ? seed_of_day(time(NULL)) : title->seed;
}

static Difficulty difficulty_of(const Title *title, const Shell *shell) {
    return title->series == SERIES_DAILY ? DIFFICULTY_NORMAL
                                         : (Difficulty)shell_setting(shell, SETTING_DIFFICULTY);
}

/* These two give NULL where there is none. */
static const SavedRun *saved_run(const Title *title, const Shell *shell) {
    const SavedRun *saved =
        series_saved_run(&shell->profile, mode_of_series(title->series).purpose, title->team);
    return saved && saved->stages_won > 0 ? saved : NULL;
}

static const LibraryEntry *best_run(const Title *title, const Shell *shell) {
    for (int i = 0; i < title->replays.groups[GROUP_MODES].count; i++) {
        const LibraryEntry *entry = &title->replays.groups[GROUP_MODES].rows[i].entry;
        const ReplaySummary *summary = &entry->summary;
        if (!entry->problem && mode_named(summary->mode).series == title->series &&
            summary->difficulty == difficulty_of(title, shell) &&
            summary->is_coop == (title->team == TEAM_COOP) &&
            (title->series != SERIES_DAILY || summary->seed == seed_of(title)))
            return entry;
    }
    return NULL;
}

static void enter(Title *title, Shell *shell) {
    replay_list_read(&title->replays, shell->profile.folder, &title->campaign.open->mod);
}

static Box next_row(double *y) {
    *y += ROW;
    return box_at(LEFT, *y - ROW, WIDTH, ROW_HEIGHT);
}

static void lay_out(Title *title, const Shell *shell) {
    Menu *menu = &title->menu;
    bool can_continue = saved_run(title, shell);
    menu_add(menu, ITEM_BUTTON, can_continue ? ID_CONTINUE : ID_START, box_at(LEFT, TOP, WIDTH, 26),
             can_continue ? "Continue" : "Start");
    double y = TOP + 29;
    if (can_continue) menu_add(menu, ITEM_BUTTON, ID_START, next_row(&y), "New run");
    if (title->series != SERIES_DAILY)
        sheet_add_difficulty(menu, ID_DIFFICULTY, next_row(&y), "Difficulty", shell);
    page_add_team(title, next_row(&y));
    hangar_add_choice(&title->demo.hangar, menu, ID_SHIP, next_row(&y));
    if (title->series == SERIES_ENDLESS) {
        y += 5;
        menu_add(menu, ITEM_BUTTON, ID_SEED, next_row(&y), series_label(SERIES_ENDLESS, title->seed).text);
        menu_add(menu, ITEM_BUTTON, ID_SHUFFLE, box_at(LEFT, y, WIDTH / 2.0 - 1, ROW_HEIGHT), "Another seed");
        menu_add(menu, ITEM_BUTTON, ID_LINK, box_at(LEFT + WIDTH / 2.0 + 1, y, WIDTH / 2.0 - 1, ROW_HEIGHT),
                 "Copy its link");
    }
    if (best_run(title, shell))
        menu_add(menu, ITEM_BUTTON, ID_RACE,
                 box_at(BEST_LEFT + 20, BOTTOM - ROW_HEIGHT - 4, BEST_WIDTH - 40, ROW_HEIGHT),
                 "Race its ghost");
    sheet_add_back(menu);
}

static ScreenRequest choose(Title *title, Shell *shell, MenuChoice choice) {
    char query[64];
    switch ((Id)choice.id) {
    case ID_CONTINUE:
    case ID_START:
        title->menu.selected = 0; /* which is Continue, when the player comes back */
        return (ScreenRequest){REQUEST_PLAY,
                               .purpose = mode_of_series(title->series).purpose,
                               .resumes = choice.id == ID_CONTINUE,
                               .has_seed = true,
                               .seed = seed_of(title),
                               .difficulty = difficulty_of(title, shell)};
    case ID_RACE: return (ScreenRequest){REQUEST_RACE, .what = best_run(title, shell)->path};
    case ID_SEED: title_turn_to(title, shell, PAGE_SEED); break;
    case ID_SHUFFLE: title->seed = seed_draw(clock_now(shell->clock)); break;
    case ID_DIFFICULTY: sheet_turn_difficulty(shell, choice.notches); break;
    case ID_SHIP:
        profile_choose_ship(&shell->profile, hangar_turn(&title->demo.hangar, choice.notches));
        break;
    case ID_LINK:
        snprintf(query, sizeof query, SEED_QUERY "%" PRIu64, title->seed);
        sharing_copy_link(shell, query);
        break;
    }
    return NO_REQUEST;
}

static void draw_best(const Title *title, const Shell *shell, const Ui *ui) {
    const LibraryEntry *best = best_run(title, shell);
    bool is_timed = mode_of_series(title->series).is_timed;
    double middle = BEST_LEFT + BEST_WIDTH / 2.0;
    ui_frame(ui, UI_BUTTON, (Box){{BEST_LEFT, TOP}, {BEST_LEFT + BEST_WIDTH, BOTTOM}}, 1);
    ui_emblem(ui, UI_LARGE_EMBLEMS, LOOKS[title->series].emblem, vec2(middle, TOP + 30), COLOUR_NONE);
    Style style = {FONT_SMALL, COLOUR_CYAN, ALIGN_CENTRE};
    if (title->series == SERIES_DAILY)
        ui_text(ui, style, vec2(middle, TOP + 62), "%s", series_label(SERIES_DAILY, seed_of(title)).text);
    else
        ui_text(ui, style, vec2(middle, TOP + 62), "Best on %s",
                difficulty_name(difficulty_of(title, shell)));
    style = (Style){FONT_TEXT, COLOUR_SILVER, ALIGN_CENTRE};
    if (!best) {
        ui_text(ui, style, vec2(middle, TOP + 86), "No best yet");
        return;
    }
    const ReplaySummary *summary = &best->summary;
    Figure time = figure_of_time(summary->seconds, is_timed);
    ui_headline(ui, (Style){FONT_HEADING, COLOUR_YELLOW, ALIGN_CENTRE}, vec2(middle, TOP + 74),
                is_timed ? time.text : figure_of(summary->score).text);
    if (is_timed)
        ui_text(ui, style, vec2(middle, TOP + 105), "%s points", figure_of(summary->score).text);
    else
        ui_text(ui, style, vec2(middle, TOP + 105), "To stage %d, in %s",
                summary->first_stage + summary->stage_count, time.text);
}

static void draw(const Title *title, const Shell *shell) {
    const SavedRun *saved = saved_run(title, shell);
    int id = menu_selected(&title->menu)->id;
    ui_dim(&shell->ui, 0.4);
    Ui ui = sheet_draw(shell, LOOKS[title->series].emblem, mode_of_series(title->series).label,
                       title->menu.opened_at);
    ui_frame(&ui, UI_PANEL, (Box){{LEFT - 14, TOP - 14}, {BEST_LEFT + BEST_WIDTH + 14, BOTTOM + 14}}, 1);
    draw_best(title, shell, &ui);
    menu_draw(&title->menu, &ui, shell->time);
    char advice[160];
    if (id == ID_CONTINUE && saved)
        snprintf(advice, sizeof advice, "%s: stage %d, on %s, with %s points",
                 series_label(title->series, strtoull(saved->seed, NULL, 10)).text, saved->stages_won + 1,
                 difficulty_name((Difficulty)saved->progress.difficulty),
                 figure_of(saved->progress.score).text);
    else
        snprintf(advice, sizeof advice, "%s",
                 id == ID_SHIP ? title->demo.hangar.ships[title->demo.hangar.chosen].about
                 : id == ID_START && saved
                     ? "It takes the place of the saved run once its first stage is won."
                 : id == ID_SEED ? "One seed always makes the same run. Choose this to type one."
                 : id == ID_LINK ? "A friend who opens it, or pastes it on the title, flies the same run."
                                 : LOOKS[title->series].about);
    sheet_draw_advice(&ui, advice);
}

const PageHooks SERIES_PAGE = {enter, lay_out, .choose = choose, .draw = draw};
