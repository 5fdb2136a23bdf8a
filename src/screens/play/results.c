#include "screens/play/results.h"

#include "game/score.h"
#include "screens/menus/sheet.h"

#define LINE_SECONDS 0.22
#define TICK_SECONDS 0.07

enum {
    LEFT = 84,
    RIGHT = VIEW_WIDTH - LEFT,
    TOP = 58,
    BADGE_X = LEFT + 50,
    LABEL_X = LEFT + 98,
    VALUE_X = RIGHT - 20
};

static void add(Results *results, ResultLine line) {
    results->lines[results->count++] = line;
}

static void write_note(Results *results, const Play *play) {
    const Run *run = &play->stage.run;
    const Scorekeeper *keeper = &play->scorekeeper;
    bool is_lost = run->world->outcome == OUTCOME_LOST;
    const char *note = run->level->name;
    if (is_lost && level_has_lives(run->level))
        note = run->world->checkpoints_passed > 0
                   ? "Continue from the last beacon, with new ships and no score"
                   : "Continue from the stage's start, with new ships and no score";
    else if (is_lost && keeper->purpose == PURPOSE_CAMPAIGN)
        note = "A rematch is free: you keep your ships and your score";
    SDL_utf8strlcpy(results->note, note, sizeof results->note);
    if (!is_lost && scorekeeper_has_forfeited(keeper))
        snprintf(results->note, sizeof results->note, "No record is set after %s", keeper->unranked_by);
}

Results results_of(const Play *play) {
    const Run *run = &play->stage.run;
    const World *world = run->world;
    bool is_match = level_is_match(run->level);
    bool is_versus = world_is_versus(run->world);
    bool is_won = world->outcome == OUTCOME_WON;
    int bonus = score_bonus(world, run->level);
    Results results = {.emblem = is_match ? EMBLEM_PONG
                                 : is_won ? EMBLEM_FLAG
                                          : EMBLEM_SHIP,
                       .colour = is_won || is_versus ? COLOUR_NONE : COLOUR_STEEL};
    write_note(&results, play);
    add(&results, (ResultLine){"Time", (int64_t)(world->tally.time - play->starting_game_time), RESULT_TIME});
    if (is_match && run->level->pong.opponent == NONE) {
        add(&results, (ResultLine){"Balls lost", world->tally.hits + world->match.points[1], RESULT_NUMBER});
    } else if (is_match) {
        add(&results, (ResultLine){is_versus ? "Left" : "Goals for", world->match.points[0], RESULT_NUMBER});
        add(&results, (ResultLine){is_versus ? "Right" : "Goals against",
                                   world->match.points[1] + world->tally.hits, RESULT_NUMBER});
    } else {
        add(&results, (ResultLine){"Hits taken", world->tally.hits, RESULT_NUMBER});
        add(&results, (ResultLine){"Grazes", world->tally.grazes, RESULT_NUMBER});
    }
    add(&results, (ResultLine){"Returns", world->tally.returns, RESULT_NUMBER});
    add(&results, (ResultLine){"Longest rally", world->tally.longest_rally, RESULT_NUMBER});
    if (is_versus) {
        add(&results,
            (ResultLine){"Won by", abs(world->match.points[0] - world->match.points[1]), RESULT_NUMBER});
        return results;
    }
    add(&results, (ResultLine){"Points won here",
                               world->tally.score - play->scorekeeper.opening_score - bonus, RESULT_GAIN});
    if (bonus > 0)
        add(&results,
            (ResultLine){bonus > run->level->bonus ? "Flawless: double bonus" : "Bonus", bonus, RESULT_GAIN});
    add(&results, (ResultLine){"Score", world->tally.score, RESULT_NUMBER});
    if (play->scorekeeper.is_level_best) {
        results.emblem = EMBLEM_SCORES;
        results.stamp = "New best!";
    }
    return results;
}

double results_seconds(const Results *results) {
    return (results->count + 1) * LINE_SECONDS;
}

int results_ticks(const Results *results, double age) {
    double seconds = results_seconds(results);
    return age >= seconds ? -1 : (int)(age / TICK_SECONDS);
}

static Figure figure_at(ResultLine line, double share) {
    int64_t value = share >= 1 ? line.value : (int64_t)((double)line.value * share);
    Figure figure = figure_of(value);
    if (line.form == RESULT_TIME)
        snprintf(figure.text, sizeof figure.text, "%d:%02d", (int)(value / 60), (int)(value % 60));
    if (line.form == RESULT_GAIN) snprintf(figure.text, sizeof figure.text, "+%.30s", figure_of(value).text);
    return figure;
}

static void draw_line(const Ui *ui, ResultLine line, double y, double share) {
    int width =
        ui_text(ui, (Style){FONT_TEXT, COLOUR_SILVER, ALIGN_LEFT}, vec2(LABEL_X, y), "%s", line.label);
    if (share <= 0) return;
    int figure_width =
        ui_text(ui, (Style){FONT_TEXT, line.form == RESULT_GAIN ? COLOUR_YELLOW : COLOUR_WHITE, ALIGN_RIGHT},
                vec2(VALUE_X, y), "%s", figure_at(line, share).text);
    for (int x = (LABEL_X + width) / 4 * 4 + 8; x < VALUE_X - figure_width - 4; x += 4)
        canvas_fill(&ui->canvas, box_at(x, y + 6, 1, 1), COLOUR_SLATE);
}

/* In the largest letters that the whole of it has room for. */
static void draw_total(const Ui *ui, ResultLine line, double y, double share) {
    int room =
        VALUE_X - LABEL_X - 6 -
        ui_text(ui, (Style){FONT_HEADING, COLOUR_WHITE, ALIGN_LEFT}, vec2(LABEL_X, y + 8), "%s", line.label);
    Style style = {FONT_HEADING, COLOUR_YELLOW, ALIGN_RIGHT};
    while (style.font > FONT_SMALL && 2 * ui_text_width(ui, style.font, figure_at(line, 1).text) > room)
        style.font--;
    if (share > 0)
        ui_headline(ui, style, vec2(VALUE_X, y + 12 - ui_text_height(style.font)),
                    figure_at(line, share).text);
}

void results_draw(const Results *results, const Ui *ui, double age) {
    enum { LINES_TOP = TOP + 15, LINES_HEIGHT = 91, TOTAL_Y = LINES_TOP + LINES_HEIGHT + 4 };
    ui_frame(ui, UI_PANEL, (Box){{LEFT, TOP}, {RIGHT, RESULTS_BOTTOM}}, 1);
    ui_frame(ui, UI_BUTTON, (Box){{LEFT + 13, TOP + 13}, {2 * BADGE_X - LEFT - 13, TOTAL_Y + 24}}, 1);
    bool is_stamped = results->stamp && age >= results_seconds(results);
    ui_emblem(ui, UI_LARGE_EMBLEMS, results->emblem, vec2(BADGE_X, TOP + (results->stamp ? 65 : 73)),
              results->colour);
    if (is_stamped)
        ui_text(ui, (Style){FONT_TEXT, COLOUR_YELLOW, ALIGN_CENTRE}, vec2(BADGE_X, TOP + 99), "%s",
                results->stamp);

    int last = results->count - 1;
    int spacing = LINES_HEIGHT / last;
    for (int i = 0; i < last; i++)
        draw_line(ui, results->lines[i], LINES_TOP + i * spacing, age / LINE_SECONDS - i);
    canvas_fill(&ui->canvas, box_at(LABEL_X, TOTAL_Y - 5, VALUE_X - LABEL_X, 1), COLOUR_TEAL);
    draw_total(ui, results->lines[last], TOTAL_Y,
               (age / LINE_SECONDS - last) / 2); /* it takes twice as long */
    ui_paragraph(ui, (Style){FONT_SMALL, COLOUR_STEEL, ALIGN_CENTRE},
                 (Box){{LEFT + 10, RESULTS_BOTTOM - 18}, {RIGHT - 10, RESULTS_BOTTOM - 10}}, results->note);
}
