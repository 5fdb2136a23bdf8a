#include "screens/editor/parts.h"

#include "screens/shell/problems.h"

enum { LINE_HEIGHT = 13, NEAR = 36 };

/* It keeps out of the pointer's way. */
static void draw_advice(const Editor *editor, const Ui *ui) {
    char text[200];
    Order pointed = editor->drag.kind == DRAG_NONE ? toolbar_order_at(editor->pointer) : ORDER_NONE;
    if (pointed != ORDER_NONE || !panel_describe(editor, text, sizeof text))
        toolbar_describe(pointed != ORDER_NONE ? pointed
                         : editor->is_pasting  ? ORDER_PASTE
                                               : editor->tool,
                         text, sizeof text);
    bool is_in_way = editor_points_at_map(editor) && editor->pointer.y > VIEW_HEIGHT - NEAR;
    if (is_in_way || editor->drag.kind != DRAG_NONE) return;
    Box line = box_at(BAR_WIDTH, VIEW_HEIGHT - LINE_HEIGHT, ui_key_line_width(ui, FONT_SMALL, text) + 8,
                      LINE_HEIGHT);
    canvas_fill(&ui->canvas, line, colour_faded(COLOUR_INK, 0.85));
    ui_key_line(ui, (Style){FONT_SMALL, COLOUR_WHITE, ALIGN_LEFT}, vec2(line.min.x + 3, line.min.y + 4),
                text);
}

/* The level's first problem; or else its name, and where the pointer is in its file. */
static void draw_status(const Editor *editor, const Ui *ui) {
    const Workpiece *work = &editor->work;
    const Level *level = editor_level(editor);
    const Diagnostics *warnings = &work->content->diagnostics;
    const Diagnostic *problem = work->broken          ? diagnostics_first_error(&work->broken->diagnostics)
                                : warnings->count > 0 ? warnings->items
                                                      : NULL;
    Spot spot = spot_at(editor_map_point(editor));
    char text[400];
    int length = snprintf(text, sizeof text, "%.60s%s", level->name, work->is_dirty ? " (not saved)" : "");
    if (editor_points_at_map(editor) && level_block(level, spot.column))
        snprintf(text + length, sizeof text - (size_t)length, "    column %d, row %d    line %d", spot.column,
                 spot.row, level_place(level, spot.column, spot.row).line);
    if (problem)
        snprintf(text, sizeof text, "%.40s, line %d: %.300s", path_name(problem->file), problem->line,
                 problem->cause);
    if (!problem && editor_points_at_map(editor) && editor->pointer.y < NEAR) return;

    Style style = {problem ? FONT_TEXT : FONT_SMALL,
                   work->broken ? COLOUR_PINK
                   : problem    ? COLOUR_YELLOW
                                : COLOUR_SILVER,
                   ALIGN_LEFT};
    double width =
        scalar_min(ui_text_width(ui, style.font, text) + 1, editor_window(editor).max.x - BAR_WIDTH - 8);
    Box box = box_at(BAR_WIDTH + 3, 3, width, ui_paragraph(ui, style, box_at(0, 0, width, 0), text));
    canvas_fill(&ui->canvas, (Box){{BAR_WIDTH, 0}, {box.max.x + 3, box.max.y}},
                colour_faded(COLOUR_INK, 0.85));
    ui_paragraph(ui, style, box, text);
}

void editor_draw(const Editor *editor, const Shell *shell) {
    const Ui *ui = &shell->ui;
    if (!editor->work.content) {
        canvas_fill(&ui->canvas, box_at(0, 0, VIEW_WIDTH, SCREEN_HEIGHT), COLOUR_INK);
        problems_draw(ui, &editor->work.broken->diagnostics,
                      "Mend this in a text editor and save it, and the level will open.   [Esc] leave");
        prompt_draw(&editor->prompt, shell);
        return;
    }
    Moment moment = {editor_level(editor), .blend = 1,
                     .time = shell->time,  .art = &editor->likeness.art,
                     .canvas = ui->canvas, .spares_flashes = ui->spares_flashes};
    moment.canvas.origin = editor->camera;
    map_look_draw(editor, &moment, ui);
    bool is_covered = editor->palette.is_open || editor->prompt.is_open || editor->sharing.prompt.is_open;
    if (!is_covered) tool_look_draw(editor, &moment);
    toolbar_draw(editor, &moment, ui);
    draw_status(editor, ui);
    panel_draw(editor, shell);
    if (!is_covered) draw_advice(editor, ui);
    strip_draw(editor, ui);
    if (editor->palette.is_open) palette_draw(editor, &moment, shell);
    prompt_draw(&editor->sharing.prompt, shell);
    prompt_draw(&editor->prompt, shell);
}
