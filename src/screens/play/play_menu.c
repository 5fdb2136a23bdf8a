#include "screens/play/play_menu.h"

#include "screens/menus/player_card.h"
#include "screens/menus/sheet.h"
#include "screens/play/choosing.h"
#include "screens/play/results.h"
#include "screens/play/series.h"

#define ENTRANCE_SECONDS 0.22

typedef enum {
    DO_RESUME,
    DO_CONTINUE,
    DO_RESTART,
    DO_RUN_AGAIN,
    DO_NEW_RUN,
    DO_NEXT,
    DO_ENDING,
    DO_OPTIONS,
    DO_HELP,
    DO_COPY,
    DO_TITLE,
    DO_QUIT
} PlayChoice;

enum {
    HEADLINE_Y = 24,
    PAUSE_TOP = 88,
    PAUSE_WIDTH = 150,
    BUTTON_WIDTH = 92,
    BUTTON_GAP = 4,
    BUTTON_HEIGHT = 18
};

static void add(Menu *menu, PlayChoice choice, const char *label) {
    menu_add(menu, ITEM_BUTTON, (int)choice, (Box){0}, label);
}

static void add_series_choices(Play *play) {
    Menu *menu = &play->menu;
    Series series = play->playlist.open->mod.series;
    bool is_won = play->stage.run.world->outcome == OUTCOME_WON;
    if (is_won && play_has_next_level(play)) {
        add(menu, DO_NEXT, series == SERIES_RUSH ? "Next boss" : "Next stage");
        return;
    }
    if (series == SERIES_ENDLESS) add(menu, DO_NEW_RUN, "New run");
    add(menu, DO_RUN_AGAIN, series == SERIES_ENDLESS ? "Same seed" : "Try again");
}

static void add_outcome_choices(Play *play) {
    const Run *run = &play->stage.run;
    Menu *menu = &play->menu;
    bool is_match = !level_has_lives(run->level);
    bool is_won = run->world->outcome == OUTCOME_WON;
    if (is_won && play_has_next_level(play)) add(menu, DO_NEXT, "Next stage");
    if (is_won && play_has_ending(play)) add(menu, DO_ENDING, "Fly home");
    if (!is_won && !is_match) add(menu, DO_CONTINUE, "Continue");
    if (is_won ? play->scorekeeper.purpose != PURPOSE_CAMPAIGN
               : is_match || run->world->checkpoints_passed > 0)
        add(menu, DO_RESTART, is_match ? "Rematch" : is_won ? "Play again" : "Restart stage");
}

void play_menu_open(Play *play, const Shell *shell) {
    Menu *menu = &play->menu;
    menu_open(menu, shell->time);
    menu->is_list = true;
    play->tally_ticks = 0;
    if (play->phase == PLAY_PAUSED) {
        add(menu, DO_RESUME, "Resume");
        if (play_is_series(play))
            add(menu, DO_RUN_AGAIN, "Restart the run");
        else
            add(menu, DO_RESTART,
                !level_has_lives(play->stage.run.level) ? "Restart match" : "Restart stage");
        if (play_is_editing(play) && play_has_next_level(play)) add(menu, DO_NEXT, "Next stage");
        add(menu, DO_OPTIONS, "Options");
        add(menu, DO_HELP, "Help");
    } else if (play_is_series(play)) {
        add_series_choices(play);
    } else {
        add_outcome_choices(play);
    }
    if (play->options.offers_copy) add(menu, DO_COPY, "Edit a copy");
    add(menu, DO_TITLE, play->options.is_from_editor ? "Back to the editor" : "Title screen");
    if (!shell->window.page && !play->options.is_from_editor) add(menu, DO_QUIT, "Quit");

    double left = (VIEW_WIDTH - menu->count * (BUTTON_WIDTH + BUTTON_GAP) + BUTTON_GAP) / 2.0;
    for (int i = 0; i < menu->count; i++)
        menu->items[i].box = play->phase == PLAY_PAUSED
                                 ? box_at((VIEW_WIDTH - PAUSE_WIDTH) / 2.0,
                                          PAUSE_TOP + i * (BUTTON_HEIGHT + 2), PAUSE_WIDTH, BUTTON_HEIGHT)
                                 : box_at(left + i * (BUTTON_WIDTH + BUTTON_GAP), RESULTS_BOTTOM + 6,
                                          BUTTON_WIDTH, BUTTON_HEIGHT);
}

static void carry_out(Play *play, Shell *shell, PlayChoice choice) {
    switch (choice) {
    case DO_RESUME: play->phase = PLAY_FLYING; break;
    case DO_CONTINUE: play_continue(play, shell); break;
    case DO_RESTART: play_restart(play, shell); break;
    case DO_RUN_AGAIN: play->wants_again = AGAIN_SAME_SEED; break;
    case DO_NEW_RUN: play->wants_again = AGAIN_NEW_SEED; break;
    case DO_NEXT: play_next_level(play, shell); break;
    case DO_ENDING: play_show_ending(play, shell->time); break;
    case DO_OPTIONS: shell_cover(shell, COVER_OPTIONS); break;
    case DO_HELP: shell_cover(shell, COVER_HELP); break;
    case DO_COPY: play->wants_copy = true; break;
    case DO_TITLE: play->wants_title = true; break;
    case DO_QUIT: shell->should_quit = true; break;
    }
}

void play_menu_handle(Play *play, Shell *shell, const SDL_Event *event) {
    Menu *menu = &play->menu;
    MenuChoice choice = menu_handle(menu, shell, event);
    if (choice.id == MENU_NOTHING) return;
    Results results = results_of(play);
    /* A key that is pressed during the count ends the count. A click has been aimed, and is obeyed. */
    if (play->phase == PLAY_RESULTS && event->type == SDL_KEYDOWN &&
        shell->time - menu->opened_at < results_seconds(&results))
        menu->opened_at = shell->time - results_seconds(&results) - ENTRANCE_SECONDS;
    else if (choice.id != MENU_BACK)
        carry_out(play, shell, (PlayChoice)choice.id);
    else if (play->phase == PLAY_PAUSED)
        carry_out(play, shell, DO_RESUME);
    else if (play->scorekeeper.purpose >= PURPOSE_CAMPAIGN && menu_selected(menu)->id != DO_TITLE)
        menu_select(menu, DO_TITLE, shell->time); /* a pad's way back is also its bomb, and may be a reflex */
    else
        carry_out(play, shell, DO_TITLE);
}

void play_menu_frame(Play *play, const Shell *shell) {
    Results results = results_of(play);
    double age = shell->time - play->menu.opened_at;
    int ticks = results_ticks(&results, age);
    if (ticks == play->tally_ticks) return;
    play->tally_ticks = ticks;
    bool is_counted = age >= results_seconds(&results);
    shell_sound(shell,
                is_counted && results.grading.grade != GRADE_NONE ? MENU_SOUND_MEDAL : MENU_SOUND_TALLY);
    if (is_counted && results.stamp) shell_sound(shell, MENU_SOUND_HIGH_SCORE);
}

static Style headline_of(const Play *play, const char **text) {
    const Run *run = &play->stage.run;
    bool is_match = !level_has_lives(run->level);
    bool is_won = run->world->outcome == OUTCOME_WON;
    Style style = {FONT_HEADING, is_won ? COLOUR_GREEN : COLOUR_PINK, ALIGN_CENTRE};
    if (play->phase == PLAY_PAUSED || (is_won && world_is_versus(run->world))) style.colour = COLOUR_CYAN;
    if (play->phase == PLAY_PAUSED)
        *text = "Paused";
    else if (world_is_versus(run->world))
        *text = is_won ? "Left wins" : "Right wins";
    else if (is_won && play->playlist.open->mod.series == SERIES_RUSH)
        *text = play_has_next_level(play) ? "Boss down" : "All bosses down";
    else if (is_match)
        *text = is_won ? "Match won" : "Match lost";
    else
        *text = !is_won ? "Game over" : play_has_ending(play) ? "Mission complete" : "Stage clear";
    return style;
}

/* It opens from the middle, and its edges fade towards the sides of the view. */
static void draw_ribbon(const Ui *ui, Colour colour, double arrival) {
    enum { MIDDLE = HEADLINE_Y + 11, HALF_HEIGHT = 17, PIECES = 20, PIECE_WIDTH = VIEW_WIDTH / PIECES };
    double half = round(HALF_HEIGHT * arrival);
    canvas_fill(&ui->canvas, box_at(0, MIDDLE - half, VIEW_WIDTH, 2 * half), COLOUR_INK);
    for (int piece = 0; piece < PIECES; piece++) {
        Colour edge = colour_faded(colour, 1.15 - fabs(2 * (piece + 0.5) / PIECES - 1));
        canvas_fill(&ui->canvas, box_at(piece * PIECE_WIDTH, MIDDLE - half, PIECE_WIDTH, 1), edge);
        canvas_fill(&ui->canvas, box_at(piece * PIECE_WIDTH, MIDDLE + half - 1, PIECE_WIDTH, 1), edge);
    }
}

static void draw_pause_panel(const Play *play, const Ui *ui) {
    const Menu *menu = &play->menu;
    const Run *run = &play->stage.run;
    Box panel = box_grown(box_union(menu->items[0].box, menu->items[menu->count - 1].box), 13);
    ui_frame(ui, UI_PANEL, panel, 1);
    Style style = {FONT_TEXT, COLOUR_SILVER, ALIGN_CENTRE};
    Vec2 at = vec2(VIEW_WIDTH / 2.0, panel.min.y - 15);
    if (play_restart_is_continue(play) && menu_selected(menu)->id == DO_RESTART)
        ui_text(ui, (Style){FONT_TEXT, COLOUR_YELLOW, ALIGN_CENTRE}, at,
                "After a hit, a restart counts as a continue: new ships, and no score");
    else if (world_is_versus(run->world))
        ui_text(ui, style, at, "%s, for two", run->level->name);
    else if (play_is_generated(play))
        ui_text(ui, style, at, "%s, stage %d, on %s",
                series_label(play->playlist.open->mod.series, play->playlist.seed).text,
                play->playing_index + 1, difficulty_name(run->world->options.difficulty));
    else
        ui_text(ui, style, at, "%s, on %s", run->level->name,
                difficulty_name(run->world->options.difficulty));
}

void play_menu_draw(const Play *play, const Shell *shell) {
    const Menu *menu = &play->menu;
    double arrival = menu_ease(shell->time, menu->opened_at, ENTRANCE_SECONDS);
    ui_dim(&shell->ui, 0.55 * arrival);
    const char *headline;
    Style style = headline_of(play, &headline);
    style.colour = colour_faded(style.colour, arrival);
    draw_ribbon(&shell->ui, style.colour, arrival);
    ui_headline(&shell->ui, style, vec2(VIEW_WIDTH / 2.0, HEADLINE_Y), headline);

    Ui ui = ui_shifted(&shell->ui, vec2(0, round(20 * (1 - arrival))));
    if (play->phase == PLAY_PAUSED) {
        draw_pause_panel(play, &ui);
        choosing_draw_taken(&play->stage, &ui, VIEW_HEIGHT - 16);
        if (play->stage.run.world->options.is_coop)
            player_cards_draw(&ui, &play->stage, &shell->profile.settings.bindings, &shell->devices.pads,
                              PAUSE_TOP + 8, PAUSE_WIDTH / 2.0 + 17);
    } else {
        Results results = results_of(play);
        results_draw(&results, &ui, shell->time - menu->opened_at);
    }
    menu_draw(menu, &ui, shell->time);
}
