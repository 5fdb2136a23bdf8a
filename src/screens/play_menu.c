#include "screens/play_menu.h"

#include <inttypes.h>

/* Long enough to see the ending, and for a finger that is still tapping fire to stop. */
#define RESULT_DELAY_SECONDS 1.3

enum { MOST_ROWS = 8, PANEL_WIDTH = 220, HEADING_HEIGHT = 32, FIGURES_HEIGHT = 42 };

typedef enum { DO_RESUME, DO_CONTINUE, DO_RESTART, DO_NEXT, DO_SOUND, DO_HELP, DO_TITLE, DO_QUIT } Action;

typedef struct {
    const char *labels[MOST_ROWS];
    Action actions[MOST_ROWS];
    int count;
    Box panel;
} Rows;

bool play_menu_is_up(const Play *play) {
    return play->is_paused || play->stage.seconds_since_end > RESULT_DELAY_SECONDS;
}

static void add(Rows *rows, Action action, const char *label) {
    rows->actions[rows->count] = action;
    rows->labels[rows->count++] = label;
}

static Rows rows_of(const Play *play, const Shell *shell) {
    const World *world = play->stage.run.world;
    Rows rows = {0};
    if (play->is_paused) {
        add(&rows, DO_RESUME, "Resume");
        add(&rows, DO_RESTART, "Restart level");
        if (play->options.run.world.editing && play_has_next_level(play)) add(&rows, DO_NEXT, "Next level");
        if (shell->speaker) add(&rows, DO_SOUND, shell->is_muted ? "Sound: off" : "Sound: on");
        add(&rows, DO_HELP, "Keys");
    } else if (world->outcome == OUTCOME_LOST) {
        if (world->checkpoints_passed > 0) add(&rows, DO_CONTINUE, "Continue from checkpoint");
        add(&rows, DO_RESTART, play->stage.run.level->mode == MODE_PONG ? "Rematch" : "Restart level");
    } else if (play_has_next_level(play)) {
        add(&rows, DO_NEXT, "Next level");
    } else if (play->playlist.open->mod.is_lone_file) {
        add(&rows, DO_RESTART, "Play again");
    }
    add(&rows, DO_TITLE, "Title screen");
    add(&rows, DO_QUIT, "Quit");
    int height = HEADING_HEIGHT + (play->is_paused ? 0 : FIGURES_HEIGHT) + rows.count * MENU_ROW_HEIGHT + 12;
    rows.panel =
        box_at((VIEW_WIDTH - PANEL_WIDTH) / 2.0, floor((VIEW_HEIGHT - height) * 0.42), PANEL_WIDTH, height);
    return rows;
}

static MenuLayout layout_of(const Rows *rows) {
    double height = rows->count * MENU_ROW_HEIGHT;
    return (MenuLayout){
        rows->labels, rows->count,
        box_at(rows->panel.min.x + 16, rows->panel.max.y - 12 - height, PANEL_WIDTH - 32, height)};
}

void play_menu_handle(Play *play, Shell *shell, const SDL_Event *event) {
    Rows rows = rows_of(play, shell);
    play->menu.selected = int_min(play->menu.selected, rows.count - 1);
    int row = menu_handle(&play->menu, layout_of(&rows), shell, event);
    if (row == MENU_NOTHING) return;
    switch (row != MENU_BACK ? rows.actions[row] : play->is_paused ? DO_RESUME : DO_TITLE) {
    case DO_RESUME:
        play->is_paused = false;
        play->menu = (Menu){0};
        break;
    case DO_CONTINUE: play_restart(play, shell, true); break;
    case DO_RESTART: play_restart(play, shell, false); break;
    case DO_NEXT: play_next_level(play, shell); break;
    case DO_SOUND: shell_set_muted(shell, !shell->is_muted); break;
    case DO_HELP: shell->shows_help = true; break;
    case DO_TITLE: play->wants_title = true; break;
    case DO_QUIT: shell->should_quit = true; break;
    }
}

static const char *heading_of(const Play *play) {
    bool is_pong = play->stage.run.level->mode == MODE_PONG;
    if (play->is_paused) return "Paused";
    if (play->stage.run.world->outcome == OUTCOME_LOST) return is_pong ? "Match lost" : "Game over";
    if (!play_has_next_level(play) && !play->playlist.open->mod.is_lone_file) return "Mission complete";
    return is_pong ? "Match won" : "Stage clear";
}

static void draw_figure(const Ui *ui, Box panel, int line, const char *label, const char *value) {
    double y = panel.min.y + HEADING_HEIGHT + 12 * line;
    ui_text(ui, (Style){FONT_TEXT, COLOUR_STEEL, ALIGN_LEFT}, vec2(panel.min.x + 44, y), "%s", label);
    ui_text(ui, (Style){FONT_TEXT, line == 0 ? COLOUR_YELLOW : COLOUR_WHITE, ALIGN_RIGHT},
            vec2(panel.max.x - 44, y), "%s", value);
}

static void draw_figures(const Play *play, const Ui *ui, Box panel) {
    const World *world = play->stage.run.world;
    char text[48];
    snprintf(text, sizeof text, "%" PRId64, world->tally.score);
    draw_figure(ui, panel, 0, "Score", text);
    int seconds = (int)world->tally.time;
    snprintf(text, sizeof text, "%d:%02d", seconds / 60, seconds % 60);
    draw_figure(ui, panel, 1, "Time", text);
    bool is_pong = play->stage.run.level->mode == MODE_PONG;
    if (is_pong)
        snprintf(text, sizeof text, "%d – %d", world->pong.points[0], world->pong.points[1]);
    else
        snprintf(text, sizeof text, "%d", world->tally.hits);
    draw_figure(ui, panel, 2, is_pong ? "Points" : "Hits taken", text);
}

void play_menu_draw(const Play *play, const Shell *shell) {
    Rows rows = rows_of(play, shell);
    Outcome outcome = play->stage.run.world->outcome;
    Colour colour = outcome == OUTCOME_WON    ? COLOUR_GREEN
                    : outcome == OUTCOME_LOST ? COLOUR_PINK
                                              : COLOUR_CYAN;
    menu_draw_panel(&shell->ui, rows.panel, colour, heading_of(play));
    if (!play->is_paused) draw_figures(play, &shell->ui, rows.panel);
    menu_draw(&play->menu, layout_of(&rows), shell);
}
