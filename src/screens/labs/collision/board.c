#include "screens/labs/collision/board.h"

#include "view/scenery.h"

enum {
    GAP = 2,
    MARGIN = 7,
    TITLE_HEIGHT = 19,
    BADGE_HEIGHT = 13,
    LINE = 10,
    SIDE_WIDTH = 162,
    SUMS_BELOW = 2
};

/* One rule has its working beside its view. Several stand side by side, each with its working below. */
typedef struct {
    Box frame, view, badge, sums;
    Vec2 title;
} Pane;

static Pane lone_pane(Box box) {
    double left = box.max.x - SIDE_WIDTH;
    double right = box.max.x - MARGIN - 1;
    Box badge = {{left, box.min.y + TITLE_HEIGHT + 2}, {right, box.min.y + TITLE_HEIGHT + 22}};
    return (Pane){box,
                  {vec2_add(box.min, vec2(MARGIN, MARGIN)), {left - 7, box.max.y - MARGIN}},
                  badge,
                  {{left, badge.max.y + 7}, {right, box.max.y - MARGIN}},
                  {left, box.min.y + 9}};
}

static Pane pane_of(const Board *board, int rule) {
    int count = page_rule_count(board->page);
    Box box = board->box;
    if (count == 1) return lone_pane(box);

    double pitch = floor((box.max.x - box.min.x + GAP) / count);
    Box frame = box_at(box.min.x + rule * pitch, box.min.y, pitch - GAP, box.max.y - box.min.y);
    Box inside = box_grown(frame, -MARGIN);
    Pane pane = {.frame = frame, .title = {inside.min.x + 1, inside.min.y + 1}};
    pane.sums =
        (Box){{inside.min.x + 1, inside.max.y - SUMS_BELOW * LINE + 2}, {inside.max.x - 1, inside.max.y}};
    pane.view = (Box){{inside.min.x, frame.min.y + TITLE_HEIGHT + 2}, {inside.max.x, pane.sums.min.y - 5}};
    pane.badge = box_at(inside.max.x - 93, frame.min.y + 5, 93, BADGE_HEIGHT);
    if (count > 2) {
        pane.badge = (Box){{inside.min.x - 1, pane.view.max.y - BADGE_HEIGHT + 2},
                           {inside.max.x + 1, pane.view.max.y + 2}};
        pane.view.max.y = pane.badge.min.y - 3;
    }
    return pane;
}

Lens board_lens(const Board *board, int rule) {
    return (Lens){board->ui, board->props, pane_of(board, rule).view, board->page->zoom};
}

static void draw_badge(const Ui *ui, Box box, const Finding *finding) {
    Colour colour = finding->is_wrong ? COLOUR_YELLOW : finding->is_hit ? COLOUR_HIT : COLOUR_GREEN;
    canvas_fill(&ui->canvas, box, colour);
    canvas_fill(&ui->canvas, box_grown(box, -1),
                colour_faded(COLOUR_INK, finding->is_hit && !finding->is_wrong ? 0.5 : 0.88));
    bool is_large = box.max.y - box.min.y > BADGE_HEIGHT;
    const char *plain = finding->is_hit ? "Hit" : "Clear";
    ui_text(
        ui,
        (Style){is_large ? FONT_HEADING : FONT_TEXT, finding->is_wrong ? colour : COLOUR_WHITE, ALIGN_CENTRE},
        vec2(floor((box.min.x + box.max.x) / 2), box.min.y + (is_large ? 5 : 3)), "%s%s",
        finding->verdict ? finding->verdict : plain, finding->is_wrong ? ": wrong!" : "");
}

/* Gives the room that is left. */
static Box draw_sums(const Ui *ui, Box box, const Finding *finding) {
    double pitch = scalar_clamp(floor((box.max.y - box.min.y) / int_max(finding->sum_count, 1)), LINE, 14);
    for (int i = 0; i < finding->sum_count; i++) {
        const Sum *sum = &finding->sums[i];
        double y = box.min.y + i * pitch;
        if (!*sum->label)
            canvas_fill(&ui->canvas, box_at(box.min.x, y + 3, box.max.x - box.min.x, 1), COLOUR_SLATE);
        ui_text(ui, (Style){FONT_TEXT, COLOUR_SILVER, ALIGN_LEFT}, vec2(box.min.x, y), "%s", sum->label);
        ui_text(ui, (Style){FONT_TEXT, COLOUR_WHITE, ALIGN_RIGHT}, vec2(box.max.x, y), "%s", sum->value);
    }
    box.min.y += finding->sum_count * pitch;
    return box;
}

static void draw_function(const Ui *ui, Box box, const char *function) {
    ui_text(ui, (Style){FONT_TEXT, COLOUR_STEEL, ALIGN_LEFT}, vec2(box.min.x, box.max.y - 9), "In the code");
    ui_text(ui, (Style){FONT_TEXT, COLOUR_VIOLET, ALIGN_RIGHT}, vec2(box.max.x, box.max.y - 9), "%s",
            function);
}

static void draw_backdrop(const Lens *lens) {
    Moment moment = {.level = lens->props->level, .art = &lens->props->art, .canvas = lens->ui->canvas};
    scenery_draw_backdrops(&moment, lens->view, 0);
    canvas_fill(&moment.canvas, lens->view, colour_faded(COLOUR_INK, 0.6));
}

void board_draw(const Board *board, const Layout *layout) {
    const Ui *ui = board->ui;
    for (int rule = 0; rule < page_rule_count(board->page); rule++) {
        Pane pane = pane_of(board, rule);
        Lens lens = board_lens(board, rule);
        Finding finding = board->page->judge(board->props, layout, rule);
        ui_frame(ui, UI_PANEL, pane.frame, 1);
        ui_frame(ui, UI_WELL, box_grown(pane.view, 2), 1);
        ui_text(ui, (Style){FONT_TEXT, COLOUR_CYAN, ALIGN_LEFT}, pane.title, "%s", board->page->rules[rule]);
        draw_badge(ui, pane.badge, &finding);
        Box rest = draw_sums(ui, pane.sums, &finding);
        if (board->page->draw_table) board->page->draw_table(&lens, layout, rest);
        if (board->page->function) draw_function(ui, rest, board->page->function);

        canvas_clip(&ui->canvas, &pane.view);
        draw_backdrop(&lens);
        board->page->draw(&lens, layout, rule, &finding);
        canvas_clip(&ui->canvas, NULL);
    }
}

void board_play(const Board *board, double time) {
    Layout layout = page_pose(board->page, board->props, time);
    board_draw(board, &layout);
}
