/* The replays, a group at a time. Choosing one asks what is to be done with it. */
#include "screens/title/page.h"

#include "base/utf8.h"
#include "screens/input/keys.h"
#include "screens/play/modes.h"

#include <time.h>

/* A row's id is its place in the group. */
enum { ID_GROUP = 1 << 30, ID_PAGE = ID_GROUP + GROUP_COUNT, ID_FOLDER, ID_WATCH, ID_RACE, ID_EXPORT };

enum {
    ROWS = 7,
    SIDE_WIDTH = 96,
    BOTTOM = SHEET_BOTTOM - 31,
    LEFT = SHEET_LEFT + SIDE_WIDTH + 15,
    RIGHT = SHEET_RIGHT - 11,
    TOP = SHEET_TOP + 23,
    SPACING = 17,
    FOOT_TOP = BOTTOM - 11 - ROW_HEIGHT
};
enum { NAME_X = LEFT + 7, SCORE_X = LEFT + 168, TIME_X = LEFT + 203, HOW_X = LEFT + 212, DAY_X = RIGHT - 6 };

static const struct {
    const char *label, *about, *when_empty;
} GROUPS[GROUP_COUNT] = {
    [GROUP_LATEST] = {"Latest", "The last level that you played, and your latest run of each mode",
                      "Play a level, and it will be kept here to watch."},
    [GROUP_STAGES] =
        {"Stages", "Your best flight of each stage, on each difficulty",
         "Clear a stage of the campaign, and your best flight of it is kept here, to watch or race."},
    [GROUP_MODES] = {"Modes", "Your best endless run, boss rush and dailies",
                     "Finish an endless run, a daily or a boss rush, and your best is kept here."},
    [GROUP_FRIENDS] = {"Friends", "Replays that you have been sent. Drop one on the window to add it",
                       "Drop a friend's replay on the window, and you can race their ghost."},
};

static int row_count(const ReplayList *list) {
    return list->groups[list->group].count;
}

static int shown_count(const ReplayList *list) {
    return int_min(row_count(list) - list->first_shown, ROWS);
}

static int page_count(const ReplayList *list) {
    return (row_count(list) + ROWS - 1) / ROWS;
}

static ReplayRow *row_of(const ReplayList *list, int id) {
    return id >= 0 && id < row_count(list) ? &list->groups[list->group].rows[id] : NULL;
}

static Box row_box(int number) {
    return box_at(LEFT, TOP + number * SPACING, RIGHT - LEFT, SPACING - 1);
}

static Box group_box(int group) {
    return box_at(SHEET_LEFT + 11, TOP + group * (SPACING + 3), SIDE_WIDTH - 22, SPACING + 1);
}

static void read_list(Title *title, const Shell *shell) {
    replay_list_read(&title->replays, shell->profile.folder, &title->campaign.open->mod);
}

/* It opens at the last run, so that two presses watch that. */
static void enter(Title *title, Shell *shell) {
    title->replays.group = GROUP_LATEST;
    title->replays.first_shown = 0;
    read_list(title, shell);
    title->menu.selected = row_count(&title->replays) > 0 ? GROUP_COUNT + 1 : 0;
}

/* The groups and the folder's button come first, so the selection stays on them as the rows change. */
static void lay_out(Title *title, const Shell *shell) {
    const ReplayList *list = &title->replays;
    Menu *menu = &title->menu;
    for (int group = 0; group < GROUP_COUNT; group++)
        menu_add(menu, ITEM_TILE, ID_GROUP + group, group_box(group), GROUPS[group].label);
    menu_add(menu, ITEM_BUTTON, ID_FOLDER, box_at(SHEET_LEFT + 11, FOOT_TOP, SIDE_WIDTH - 22, ROW_HEIGHT),
             shell->window.page ? "Add one" : "Open folder");
    for (int i = 0; i < shown_count(list); i++)
        menu_add(menu, ITEM_TILE, list->first_shown + i, row_box(i),
                 row_of(list, list->first_shown + i)->label);
    if (page_count(list) > 1) {
        char page[40];
        snprintf(page, sizeof page, "Page %d of %d", list->first_shown / ROWS + 1, page_count(list));
        menu_add_choice(menu, ID_PAGE, box_at(RIGHT - 110, FOOT_TOP, 110, ROW_HEIGHT), "", page);
    }
    sheet_add_back(menu);
}

static void show_group(ReplayList *list, int group) {
    if (group == (int)list->group) return;
    list->group = (ReplayGroup)group;
    list->first_shown = 0;
}

static bool is_group(int id) {
    return id >= ID_GROUP && id < ID_PAGE;
}

/* Up and down keep to one column, and left and right cross between them. Gives the id to go to, or NONE. */
static int id_after_arrow(const ReplayList *list, int id, SDL_Scancode key) {
    int down = (key == SDL_SCANCODE_DOWN) - (key == SDL_SCANCODE_UP);
    bool is_across = key == SDL_SCANCODE_LEFT || key == SDL_SCANCODE_RIGHT;
    bool is_at_side = is_group(id) || id == ID_FOLDER;
    if (is_at_side && is_across) return row_count(list) > 0 ? list->first_shown : id;
    if (is_at_side && down != 0) {
        int place = menu_turned(id == ID_FOLDER ? GROUP_COUNT : id - ID_GROUP, down, GROUP_COUNT + 1);
        return place == GROUP_COUNT ? ID_FOLDER : ID_GROUP + place;
    }
    if (!row_of(list, id))
        return id == ID_PAGE && down < 0 ? list->first_shown + shown_count(list) - 1 : NONE;
    if (is_across) return ID_GROUP + (int)list->group;
    return down != 0 ? menu_turned(id, down, row_count(list)) : NONE;
}

static void go_to(Title *title, const Shell *shell, int id) {
    ReplayList *list = &title->replays;
    if (is_group(id)) show_group(list, id - ID_GROUP);
    if (row_of(list, id)) list->first_shown = id - id % ROWS;
    title->menu.count = 0;
    lay_out(title, shell);
    menu_select(&title->menu, id, shell->time);
}

static void export(const LibraryEntry *entry, Shell *shell) {
    Arena arena = {0};
    const char *path = NULL;
    const char *problem = replay_library_export(&arena, shell->profile.folder, entry, &path);
    if (problem) {
        shell_announce(shell, "It cannot be exported: %.160s", problem);
    } else if (shell->window.page) {
        shell->window.page->download(path);
    } else {
        window_show_folder(path_folder(&arena, path));
        shell_announce(shell, "Exported to %.180s", path);
    }
    arena_free(&arena);
}

static void answer(Title *title, Shell *shell, const SDL_Event *event) {
    ReplayList *list = &title->replays;
    const LibraryEntry *entry = &row_of(list, list->chosen)->entry;
    int id = prompt_handle(&list->prompt, shell, event);
    if (id == ID_EXPORT) export(entry, shell);
    if (id == ID_WATCH || id == ID_RACE)
        title->request = (ScreenRequest){id == ID_RACE ? REQUEST_RACE : REQUEST_REPLAY, .what = entry->path};
}

static bool intercept(Title *title, Shell *shell, const SDL_Event *event) {
    if (title->replays.prompt.is_open) {
        answer(title, shell, event);
        return true;
    }
    /* Coming back to the window, someone may just have put a replay in the folder. */
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        read_list(title, shell);
        return true;
    }
    SDL_Scancode key = menu_key(&shell->profile.settings.bindings, keys_pressed_or_repeated(event));
    if (event->type == SDL_MOUSEWHEEL && event->wheel.y != 0)
        key = event->wheel.y > 0 ? SDL_SCANCODE_UP : SDL_SCANCODE_DOWN;
    int id = id_after_arrow(&title->replays, menu_selected(&title->menu)->id, key);
    if (id == NONE) return false;
    shell_sound(shell, MENU_SOUND_MOVE);
    go_to(title, shell, id);
    return true;
}

static Figure day_of(int64_t seconds) {
    Figure figure = {""};
    time_t when = (time_t)seconds;
    const struct tm *day = seconds > 0 ? localtime(&when) : NULL;
    if (day) strftime(figure.text, sizeof figure.text, "%Y-%m-%d", day);
    return figure;
}

static const char *describe(Arena *arena, const LibraryEntry *entry) {
    const ReplaySummary *summary = &entry->summary;
    if (entry->problem) return arena_format(arena, "It cannot be used: %s", entry->problem);
    const char *what = summary->title;
    if (*summary->mode)
        what = arena_format(arena, "%s with seed %llu, to stage %d", replay_list_mode_label(summary->mode),
                            (unsigned long long)summary->seed, summary->first_stage + summary->stage_count);
    return arena_format(arena, "%s, on %s%s%s%s", what, difficulty_name(summary->difficulty),
                        summary->is_coop ? ", for two" : "", *summary->ship ? ", in the " : "",
                        summary->ship);
}

static void ask_about(ReplayList *list, const Shell *shell, int id) {
    const ReplayRow *row = row_of(list, id);
    const ReplaySummary *summary = &row->entry.summary;
    Prompt *prompt = &list->prompt;
    Arena arena = {0};
    char heading[sizeof prompt->heading];
    utf8_printable_into(heading, sizeof heading, row->label);
    const char *result =
        !row->has_score ? "It lasts" : arena_format(&arena, "%s points in", figure_of(summary->score).text);
    list->chosen = id;
    if (row->entry.problem) {
        prompt_open(prompt, shell, heading, "%s.", describe(&arena, &row->entry));
    } else {
        prompt_open(prompt, shell, heading, "%s. %s %s.", describe(&arena, &row->entry), result,
                    figure_of_time(summary->seconds, mode_named(summary->mode).is_timed).text);
        prompt_add(prompt, shell, ID_WATCH, "Watch");
        prompt_add(prompt, shell, ID_RACE, "Race");
        prompt_add(prompt, shell, ID_EXPORT, shell->window.page ? "Download" : "Export");
    }
    prompt_add(prompt, shell, MENU_BACK, "Back");
    arena_free(&arena);
}

static void show_folder(Shell *shell) {
    Arena arena = {0};
    const char *folder =
        shell->profile.folder ? path_join(&arena, shell->profile.folder, LIBRARY_USERS) : NULL;
    const char *problem = folder ? disk_make_folder(folder) : "the system gives no folder for it";
    if (problem)
        shell_announce(shell, "There is no folder of replays: %.150s", problem);
    else
        sharing_show_files(shell, folder);
    arena_free(&arena);
}

static ScreenRequest choose(Title *title, Shell *shell, MenuChoice choice) {
    ReplayList *list = &title->replays;
    if (is_group(choice.id)) {
        show_group(list, choice.id - ID_GROUP);
        if (row_count(list) > 0) go_to(title, shell, list->first_shown);
    } else if (choice.id == ID_PAGE) {
        list->first_shown = ROWS * menu_turned(list->first_shown / ROWS, choice.notches, page_count(list));
        go_to(title, shell, ID_PAGE);
    } else if (choice.id != ID_FOLDER) {
        ask_about(list, shell, choice.id);
    } else if (shell->window.page) {
        shell->window.page->show_menu();
    } else {
        show_folder(shell);
    }
    return NO_REQUEST;
}

static void draw_name(const Ui *ui, const char *name, Colour colour, double y, double right) {
    char shown[SUMMARY_TEXT_LIMIT];
    utf8_printable_into(shown, sizeof shown, name);
    FontSize font = ui_fitting_font(ui, shown, right - NAME_X);
    bool fits = ui_text_width(ui, font, shown) <= right - NAME_X;
    ui_text(ui, (Style){font, colour, ALIGN_LEFT}, vec2(NAME_X, y + (font == FONT_SMALL)), "%.*s%s",
            (int)(fits ? strlen(shown) : ui_fitting_length(ui, font, shown, right - NAME_X - 8)), shown,
            fits ? "" : "...");
}

static void draw_row(const Ui *ui, const ReplayRow *row, double y) {
    const ReplaySummary *summary = &row->entry.summary;
    if (row->entry.problem) {
        draw_name(ui, row->label, COLOUR_STEEL, y, TIME_X);
        ui_text(ui, (Style){FONT_SMALL, COLOUR_PINK, ALIGN_LEFT}, vec2(HOW_X, y + 1), "Cannot be used");
        return;
    }
    bool is_timed = mode_named(summary->mode).is_timed;
    int width = !row->has_score
                    ? 0
                    : ui_text(ui, (Style){FONT_TEXT, is_timed ? COLOUR_SILVER : COLOUR_YELLOW, ALIGN_RIGHT},
                              vec2(SCORE_X, y), "%s", figure_of(summary->score).text);
    draw_name(ui, row->label, COLOUR_WHITE, y, scalar_max(SCORE_X - width - 6, NAME_X + 30));
    ui_text(ui, (Style){FONT_TEXT, is_timed ? COLOUR_YELLOW : COLOUR_SILVER, ALIGN_RIGHT}, vec2(TIME_X, y),
            "%s", figure_of_time(summary->seconds, is_timed).text);
    const Colour colours[DIFFICULTY_COUNT] = {COLOUR_GREEN, COLOUR_SILVER, COLOUR_ORANGE};
    ui_text(ui, (Style){FONT_SMALL, colours[summary->difficulty - DIFFICULTY_EASY], ALIGN_LEFT},
            vec2(HOW_X, y + 1), "%s%s", difficulty_name(summary->difficulty),
            summary->is_coop ? ", two" : "");
    ui_text(ui, (Style){FONT_SMALL, COLOUR_STEEL, ALIGN_RIGHT}, vec2(DAY_X, y + 1), "%s",
            day_of(summary->when).text);
}

static void draw_groups(const ReplayList *list, const Ui *ui) {
    for (int group = 0; group < GROUP_COUNT; group++) {
        Box box = group_box(group);
        bool is_shown = group == (int)list->group;
        if (is_shown) canvas_fill(&ui->canvas, box_at(box.min.x + 3, box.min.y + 4, 2, 10), COLOUR_YELLOW);
        ui_text(ui, (Style){FONT_TEXT, is_shown ? COLOUR_YELLOW : COLOUR_SILVER, ALIGN_LEFT},
                vec2(box.min.x + 9, box.min.y + 5), "%s", GROUPS[group].label);
        if (list->groups[group].count > 0)
            ui_text(ui, (Style){FONT_SMALL, COLOUR_STEEL, ALIGN_RIGHT}, vec2(box.max.x - 6, box.min.y + 6),
                    "%d", list->groups[group].count);
    }
}

static void draw_table(const ReplayList *list, const Ui *ui) {
    if (row_count(list) == 0) {
        ui_emblem(ui, UI_LARGE_EMBLEMS, EMBLEM_REPLAY, vec2((LEFT + RIGHT) / 2.0, TOP + 40), COLOUR_STEEL);
        ui_paragraph(ui, (Style){FONT_TEXT, COLOUR_STEEL, ALIGN_CENTRE},
                     (Box){{LEFT + 40, TOP + 76}, {RIGHT - 40, BOTTOM}}, GROUPS[list->group].when_empty);
        return;
    }
    Style heading = {FONT_SMALL, COLOUR_CYAN, ALIGN_LEFT};
    ui_text(ui, heading, vec2(NAME_X, TOP - 10), "Replay");
    ui_text(ui, heading, vec2(HOW_X, TOP - 10), "Difficulty");
    heading.align = ALIGN_RIGHT;
    ui_text(ui, heading, vec2(SCORE_X, TOP - 10), "Score");
    ui_text(ui, heading, vec2(TIME_X, TOP - 10), "Time");
    ui_text(ui, heading, vec2(DAY_X, TOP - 10), "Day");
    for (int i = 0; i < ROWS; i++) {
        if (i < shown_count(list))
            draw_row(ui, row_of(list, list->first_shown + i), row_box(i).min.y + 4);
        else
            ui_frame(ui, UI_BUTTON, row_box(i), 0.3);
    }
}

static const char *advice_for(Arena *arena, const ReplayList *list, int id, const Shell *shell) {
    if (row_of(list, id)) return describe(arena, &row_of(list, id)->entry);
    if (id == ID_FOLDER)
        return shell->window.page ? "Open a replay that is on this device"
                                  : "Any replay that you put in this folder is listed under Friends";
    return GROUPS[is_group(id) ? id - ID_GROUP : (int)list->group].about;
}

static void draw(const Title *title, const Shell *shell) {
    const ReplayList *list = &title->replays;
    ui_dim(&shell->ui, 0.4);
    Ui ui = sheet_draw(shell, EMBLEM_REPLAY, "Replays", title->menu.opened_at);
    ui_frame(&ui, UI_PANEL, (Box){{SHEET_LEFT, SHEET_TOP}, {SHEET_LEFT + SIDE_WIDTH, BOTTOM}}, 1);
    ui_frame(&ui, UI_PANEL, (Box){{LEFT - 11, SHEET_TOP}, {SHEET_RIGHT, BOTTOM}}, 1);
    ui_text(&ui, (Style){FONT_SMALL, COLOUR_CYAN, ALIGN_LEFT}, vec2(SHEET_LEFT + 20, TOP - 10), "Show");
    menu_draw(&title->menu, &ui, shell->time);
    draw_groups(list, &ui);
    draw_table(list, &ui);
    Arena arena = {0};
    sheet_draw_advice(&ui, advice_for(&arena, list, menu_selected(&title->menu)->id, shell));
    arena_free(&arena);
    prompt_draw(&list->prompt, shell);
}

void replays_page_dwell(Title *title, const Shell *shell) {
    ReplayList *list = &title->replays;
    replay_list_find_score(list, row_of(list, menu_selected(&title->menu)->id), shell);
}

const PageHooks REPLAYS_PAGE = {enter, lay_out, intercept, choose, draw};
