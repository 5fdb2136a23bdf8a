#include "screens/labs/collision/board.h"

#include "view/scenery.h"

enum { GAP = 6, RIM = 2, TAGGED_PITCH = 14, TABLE_WIDTH = 170 };

int board_pane_count(const Board *board) {
    int count = 0;
    for (int rule = 0; rule < RULE_LIMIT; rule++)
        count += board->page->rules[rule].name != NULL;
    return count;
}

static int rule_in(const Board *board, int pane) {
    int rule = 0;
    while (!board->page->rules[rule].name || pane-- > 0)
        rule++;
    return rule;
}

static CodePanel bare_panel(const Board *board) {
    const Page *page = board->page;
    CodePanel panel = {.heading = page->legend,
                       .columns = {page->columns[0], page->columns[1]},
                       .column_width = page->column_width};
    for (int pane = 0; pane < board_pane_count(board); pane++) {
        const Rule *rule = &page->rules[rule_in(board, pane)];
        panel.parts[pane] = (CodePart){{{rule->code}}, rule->tag, .is_faulty = rule->is_faulty};
    }
    if (board_pane_count(board) > 1) panel.room = TAGGED_PITCH * code_panel_line_count(&panel);
    return panel;
}

Lens board_lens(const Board *board, int pane) {
    CodePanel panel = bare_panel(board);
    Box room = box_grown(code_panel_room_above(&panel, board->box), -RIM);
    if (board->page->draw_table) room.max.x -= TABLE_WIDTH;
    double pitch = floor((room.max.x - room.min.x + GAP) / board_pane_count(board));
    Box view = box_at(room.min.x + pane * pitch, room.min.y, pitch - GAP, room.max.y - room.min.y);
    return (Lens){board->ui, board->props, view, board->page->zoom};
}

/* Green is a right answer, whether hit or not, and only a wrong one is red. */
static void draw_verdict(const Ui *ui, Vec2 top_right, FontSize font, const Finding *finding) {
    char text[48];
    const char *plain = finding->is_hit ? "Hit" : "No hit";
    snprintf(text, sizeof text, "%s%s", finding->verdict ? finding->verdict : plain,
             finding->is_wrong && !finding->verdict ? ": wrong" : "");
    double width = ui_text_width(ui, font, text) + 10;
    Box box = box_at(top_right.x - width, top_right.y, width, ui_text_height(font) + 6);
    Colour colour = finding->is_wrong ? COLOUR_WRONG : COLOUR_RIGHT;
    bool is_filled = finding->is_hit || finding->is_wrong;
    canvas_fill(&ui->canvas, box, colour);
    canvas_fill(&ui->canvas, box_grown(box, -1), colour_faded(COLOUR_INK, is_filled ? 0.5 : 0.9));
    ui_text(ui, (Style){font, COLOUR_WHITE, ALIGN_LEFT}, vec2(box.min.x + 5, box.min.y + 3), "%s", text);
}

/* With several panes, the name's colour is that of its tag beside the code. */
static void draw_labels(const Lens *lens, const Rule *rule, const Finding *finding, int pane_count) {
    Box field = lens_field(lens);
    Colour colour = !rule->tag ? COLOUR_CYAN : rule->is_faulty ? COLOUR_FAULTY : COLOUR_RIGHT;
    lens_label(lens, field.min, colour, "%s", rule->name);
    if (*finding->remark)
        lens_label(lens, vec2(field.min.x, field.max.y), COLOUR_WHITE, "%s", finding->remark);
    Vec2 corner = vec2(lens->view.max.x, lens->view.min.y + (pane_count > 2 ? 11 : 0));
    draw_verdict(lens->ui, corner, pane_count > 2 ? FONT_TEXT : FONT_HEADING, finding);
}

static void draw_backdrop(const Lens *lens) {
    Moment moment = {.level = lens->props->level, .art = &lens->props->art, .canvas = lens->ui->canvas};
    scenery_draw_backdrops(&moment, lens->view, 0);
    canvas_fill(&moment.canvas, lens->view, colour_faded(COLOUR_INK, 0.6));
}

void board_draw(const Board *board, const Layout *layout) {
    const Ui *ui = board->ui;
    const Page *page = board->page;
    CodePanel panel = bare_panel(board);
    for (int pane = 0; pane < board_pane_count(board); pane++) {
        int rule = rule_in(board, pane);
        Lens lens = board_lens(board, pane);
        Finding finding = page->judge(board->props, layout, rule);
        memcpy(panel.parts[pane].notes, finding.notes, sizeof finding.notes);

        ui_frame(ui, UI_WELL, box_grown(lens.view, RIM), 1);
        canvas_clip(&ui->canvas, &lens.view);
        draw_backdrop(&lens);
        page->draw(&lens, layout, rule, &finding);
        draw_labels(&lens, &page->rules[rule], &finding, board_pane_count(board));
        canvas_clip(&ui->canvas, NULL);
        if (page->draw_table)
            page->draw_table(
                &lens, layout,
                (Box){{lens.view.max.x + 10, lens.view.min.y + 4}, {board->box.max.x - 4, lens.view.max.y}});
    }
    code_panel_draw(&panel, ui, board->box);
}
