#include "screens/play/results.h"

#include "game/score.h"
#include "screens/menus/honours.h"
#include "screens/play/series.h"

#define LINE_SECONDS 0.14
#define TICK_SECONDS 0.07

enum {
    LEFT = 14,
    RIGHT = VIEW_WIDTH - LEFT,
    TOP = 58,
    BADGE_X = LEFT + 57,
    FLIGHT_X = LEFT + 114,
    EARNINGS_X = FLIGHT_X + 142,
    VALUE_X = RIGHT - 14,
    LINES_TOP = TOP + 25,
    TOTAL_Y = RESULTS_BOTTOM - 45,
};

static void add(ResultColumn *column, ResultLine line) {
    column->lines[column->count++] = line;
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

static void sum_up_series(Results *results, const Play *play) {
    const World *world = play->stage.run.world;
    const Playlist *playlist = &play->playlist;
    bool is_rush = playlist->open->mod.series == SERIES_RUSH;
    bool is_won = world->outcome == OUTCOME_WON;
    if (is_rush)
        results->total = (ResultLine){"Clock", (int64_t)(10 * world->tally.time + 0.01), RESULT_TENTHS};
    results->emblem = is_rush ? EMBLEM_BOSS : EMBLEM_ENDLESS;
    if (play->is_best_run && !(is_won && play_has_next_level(play))) results->stamp = "Best run yet!";
    if (scorekeeper_has_forfeited(&play->scorekeeper))
        snprintf(results->note, sizeof results->note, "No record is set after %s",
                 play->scorekeeper.unranked_by);
    else if (is_rush)
        snprintf(results->note, sizeof results->note, "%d of %d bosses beaten", play->playing_index + is_won,
                 playlist->open->mod.level_count);
    else
        snprintf(results->note, sizeof results->note, "%s: %s stage %d, after %s",
                 series_label(playlist->open->mod.series, playlist->seed).text,
                 is_won ? "through" : "ended in", play->playing_index + 1,
                 figure_of_time(world->tally.time, false).text);
}

static void list_flight(Results *results, const Play *play) {
    const World *world = play->stage.run.world;
    const Level *level = play->stage.run.level;
    ResultColumn *flight = &results->flight;
    bool is_versus = world_is_versus(world);
    bool has_opponent = level->pong.opponent != NONE;
    if (has_opponent)
        add(flight, (ResultLine){is_versus ? "Left" : "Goals for", world->match.points[0], RESULT_NUMBER});
    if (!is_versus)
        add(flight, (ResultLine){results->is_court ? "Returned" : "Destroyed", results->grading.sweep,
                                 RESULT_PERCENT});
    add(flight, (ResultLine){is_versus           ? "Right"
                             : has_opponent      ? "Goals against"
                             : results->is_court ? "Balls lost"
                                                 : "Hits taken",
                             results->grading.hurts, RESULT_NUMBER});
    add(flight, (ResultLine){"Longest rally", world->tally.longest_rally, RESULT_NUMBER});
    add(flight, (ResultLine){"Returns", world->tally.returns, RESULT_NUMBER});
    if (!results->is_court) add(flight, (ResultLine){"Grazes", world->tally.grazes, RESULT_NUMBER});
    add(flight, (ResultLine){"Time", (int64_t)(world->tally.time - play->starting_game_time), RESULT_TIME});
}

static void list_earnings(ResultColumn *earnings, const World *world, const Level *level) {
    static const char *const labels[SOURCE_COUNT] = {
        [EARNED_BY_GUN] = "Shot down",   [EARNED_BY_BALL] = "Struck by the ball",
        [EARNED_BY_RETURNS] = "Returns", [EARNED_BY_GRAZES] = "Grazes",
        [EARNED_BY_PICKUPS] = "Pickups", [EARNED_BY_GOALS] = "Goals",
        [EARNED_BY_SCENERY] = "Scenery", [EARNED_BY_WINNING] = "Bonus"};
    for (int source = 0; source < SOURCE_COUNT; source++) {
        int64_t earned = world->tally.account.earned[source];
        bool is_doubled = source == EARNED_BY_WINNING && score_bonus(world, level) > level->bonus;
        if (earned > 0)
            add(earnings, (ResultLine){is_doubled ? "Flawless bonus" : labels[source], earned, RESULT_GAIN});
    }
}

Results results_of(const Play *play) {
    const Run *run = &play->stage.run;
    const World *world = run->world;
    Results results = {.total = {"Score", world->tally.score, RESULT_NUMBER},
                       .grading = grading_of(world, run->level),
                       .emblem = level_is_match(run->level) ? EMBLEM_PONG : EMBLEM_SHIP,
                       .is_court = level_is_match(run->level),
                       .stamp = play->scorekeeper.is_level_best ? "New best!" : NULL};
    write_note(&results, play);
    if (play_is_series(play)) sum_up_series(&results, play);
    list_flight(&results, play);
    if (world_is_versus(world))
        results.total =
            (ResultLine){"Won by", abs(world->match.points[0] - world->match.points[1]), RESULT_NUMBER};
    else
        list_earnings(&results.earnings, world, run->level);
    if (world_is_versus(world) || world->outcome != OUTCOME_WON) results.grading.grade = GRADE_NONE;
    return results;
}

/* The total takes twice as long as a line. */
double results_seconds(const Results *results) {
    return (results->flight.count + results->earnings.count + 2) * LINE_SECONDS;
}

int results_ticks(const Results *results, double age) {
    double seconds = results_seconds(results);
    return age >= seconds ? -1 : (int)(age / TICK_SECONDS);
}

static Figure figure_at(ResultLine line, double share) {
    int64_t value = share >= 1 ? line.value : (int64_t)((double)line.value * share);
    Figure figure = figure_of(value);
    if (line.form == RESULT_TIME) return figure_of_time((double)value, false);
    if (line.form == RESULT_TENTHS) return figure_of_time((double)value / 10, true);
    if (line.form == RESULT_PERCENT) snprintf(figure.text, sizeof figure.text, "%d%%", (int)value);
    if (line.form == RESULT_GAIN) snprintf(figure.text, sizeof figure.text, "+%.30s", figure_of(value).text);
    return figure;
}

static void draw_line(const Ui *ui, ResultLine line, Vec2 at, double right, double share) {
    int width = ui_text(ui, (Style){FONT_TEXT, COLOUR_SILVER, ALIGN_LEFT}, at, "%s", line.label);
    if (share <= 0) return;
    int figure_width =
        ui_text(ui, (Style){FONT_TEXT, line.form == RESULT_GAIN ? COLOUR_YELLOW : COLOUR_WHITE, ALIGN_RIGHT},
                vec2(right, at.y), "%s", figure_at(line, share).text);
    for (int x = ((int)at.x + width) / 4 * 4 + 8; x < right - figure_width - 4; x += 4)
        canvas_fill(&ui->canvas, box_at(x, at.y + 6, 1, 1), COLOUR_SLATE);
}

/* `counted` is how many of its lines have had their time. */
static void draw_column(const Ui *ui, const ResultColumn *column, const char *heading, Box box,
                        double counted) {
    if (column->count == 0) return;
    int spacing = int_min((int)(box.max.y - box.min.y) / column->count, 13);
    sheet_draw_subheading(ui, vec2(box.min.x, box.min.y - 11), box.max.x, heading);
    for (int i = 0; i < column->count; i++)
        draw_line(ui, column->lines[i], vec2(box.min.x, box.min.y + i * spacing), box.max.x, counted - i);
}

/* In the largest letters that the whole of it has room for. */
static void draw_total(const Ui *ui, ResultLine line, double y, double share) {
    int room =
        VALUE_X - FLIGHT_X - 6 -
        ui_text(ui, (Style){FONT_HEADING, COLOUR_WHITE, ALIGN_LEFT}, vec2(FLIGHT_X, y + 8), "%s", line.label);
    Style style = {FONT_HEADING, COLOUR_YELLOW, ALIGN_RIGHT};
    while (style.font > FONT_SMALL && 2 * ui_text_width(ui, style.font, figure_at(line, 1).text) > room)
        style.font--;
    if (share > 0)
        ui_headline(ui, style, vec2(VALUE_X, y + 12 - ui_text_height(style.font)),
                    figure_at(line, share).text);
}

/* Each medal has what it takes written beside it, so that one that was missed is something to try for. */
static void draw_honours(const Results *results, const Ui *ui, bool is_counted) {
    enum { MEDALS_TOP = TOP + 77, SPACING = 22, MEDAL_X = LEFT + 28 };
    if (is_counted) honours_draw_grade(ui, results->grading.grade, vec2(BADGE_X, TOP + 37), 4);
    char goals[MEDAL_COUNT][24];
    snprintf(goals[MEDAL_SWEEP], sizeof *goals, "%s %d%%", results->is_court ? "Return" : "Destroy",
             SWEEP_GOAL);
    snprintf(goals[MEDAL_RALLY], sizeof *goals, "Rally of %d", grading_rally_goal(results->is_court));
    snprintf(goals[MEDAL_UNHURT], sizeof *goals, "%s", results->is_court ? "Clean sheet" : "Unhurt");
    for (int medal = 0; medal < MEDAL_COUNT; medal++) {
        bool is_won = is_counted && results->grading.medals[medal];
        double y = MEDALS_TOP + medal * SPACING;
        honours_draw_medal(ui, (Medal)medal, is_won, vec2(MEDAL_X, y));
        ui_text(ui, (Style){FONT_SMALL, is_won ? COLOUR_WHITE : COLOUR_STEEL, ALIGN_LEFT},
                vec2(MEDAL_X + 14, y - 2), "%s", goals[medal]);
    }
}

void results_draw(const Results *results, const Ui *ui, double age) {
    ui_frame(ui, UI_PANEL, (Box){{LEFT, TOP}, {RIGHT, RESULTS_BOTTOM}}, 1);
    ui_frame(ui, UI_BUTTON, (Box){{LEFT + 12, TOP + 12}, {2 * BADGE_X - LEFT - 12, TOTAL_Y + 24}}, 1);
    if (results->grading.grade == GRADE_NONE)
        ui_emblem(ui, UI_LARGE_EMBLEMS, results->emblem, vec2(BADGE_X, TOP + 73), COLOUR_NONE);
    else
        draw_honours(results, ui, age >= results_seconds(results));
    if (results->stamp && age >= results_seconds(results))
        ui_text(ui, (Style){FONT_SMALL, COLOUR_YELLOW, ALIGN_CENTRE},
                vec2(BADGE_X, TOP + (results->grading.grade == GRADE_NONE ? 104 : 60)), "%s", results->stamp);

    double counted = age / LINE_SECONDS;
    double flight_right = results->earnings.count > 0 ? EARNINGS_X - 16 : VALUE_X;
    draw_column(ui, &results->flight, results->is_court ? "Match" : "Flight",
                (Box){{FLIGHT_X, LINES_TOP}, {flight_right, TOTAL_Y - 4}}, counted);
    counted -= results->flight.count;
    draw_column(ui, &results->earnings, "Points won here",
                (Box){{EARNINGS_X, LINES_TOP}, {VALUE_X, TOTAL_Y - 4}}, counted);
    canvas_fill(&ui->canvas, box_at(FLIGHT_X, TOTAL_Y - 4, VALUE_X - FLIGHT_X, 1), COLOUR_TEAL);
    draw_total(ui, results->total, TOTAL_Y, (counted - results->earnings.count) / 2);
    ui_paragraph(ui, (Style){FONT_SMALL, COLOUR_STEEL, ALIGN_CENTRE},
                 (Box){{LEFT + 10, RESULTS_BOTTOM - 16}, {RIGHT - 10, RESULTS_BOTTOM - 8}}, results->note);
}
