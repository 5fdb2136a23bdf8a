#include "screens/shell/problems.h"

#include "base/utf8.h"

enum { LEFT = 18, RIGHT = VIEW_WIDTH - LEFT, LINE = 11, MOST_CAUSE_HEIGHT = 4 * LINE };

/* On a grid, as in an editor, so that a map's row keeps its shape. */
static void draw_quote(const Ui *ui, const Diagnostic *diagnostic, double y, Colour colour) {
    enum { CELL = 6, CELLS = (RIGHT - LEFT - 6) / CELL };
    ui_frame(ui, UI_WELL, box_at(LEFT - 1, y - 3, RIGHT - LEFT + 2, 15), 1);
    int first = int_max(diagnostic->caret - CELLS + 1, 0);
    canvas_fill(&ui->canvas, box_at(LEFT + 2 + CELL * (diagnostic->caret - first), y - 1, CELL + 1, 11),
                colour_faded(colour, 0.6));
    const char *text = diagnostic->quote;
    for (int i = 0; *text && i < first + CELLS; i++) {
        const char *start = text;
        utf8_next(&text);
        if (i >= first)
            ui_text(ui, (Style){FONT_TEXT, COLOUR_WHITE, ALIGN_CENTRE},
                    vec2(LEFT + 5 + CELL * (i - first), y), "%.*s", (int)(text - start), start);
    }
}

void problems_draw(const Ui *ui, const Diagnostics *diagnostics, const char *footer) {
    if (diagnostics->count == 0) return;
    const Diagnostic *diagnostic =
        diagnostics->errors > 0 ? diagnostics_first_error(diagnostics) : diagnostics->items;
    bool is_error = diagnostic->severity == SEVERITY_ERROR;
    Colour colour = is_error ? COLOUR_PINK : COLOUR_YELLOW;
    Style cause = {FONT_TEXT, COLOUR_WHITE, ALIGN_LEFT};
    int cause_height = int_min(ui_paragraph(ui, cause, box_at(LEFT, 0, RIGHT - LEFT, 0), diagnostic->cause),
                               MOST_CAUSE_HEIGHT);
    int height = 44 + cause_height + (diagnostic->quote ? 18 : 0);
    double y = VIEW_HEIGHT - height;
    ui_frame(ui, UI_PANEL, box_at(LEFT - 12, y, RIGHT - LEFT + 24, height), 1);

    y += 10;
    char place[48] = "";
    if (diagnostic->line > 0)
        snprintf(place, sizeof place, ", line %d, column %d", diagnostic->line, diagnostic->column);
    const char *name = *path_name(diagnostic->file) ? path_name(diagnostic->file) : diagnostic->file;
    ui_text(ui, (Style){FONT_TEXT, colour, ALIGN_LEFT}, vec2(LEFT, y), "%s in %.36s%s",
            is_error ? "Error" : "Warning", name, place);
    int others = diagnostics->errors + diagnostics->warnings - 1;
    if (others > 0)
        ui_text(ui, (Style){FONT_SMALL, COLOUR_STEEL, ALIGN_RIGHT}, vec2(RIGHT, y + 2), "and %d more",
                others);
    y += LINE + 2;
    ui_paragraph(ui, cause, box_at(LEFT, y, RIGHT - LEFT, cause_height), diagnostic->cause);
    y += cause_height + 3;
    if (diagnostic->quote) draw_quote(ui, diagnostic, y, colour);
    ui_key_line(ui, (Style){FONT_SMALL, COLOUR_STEEL, ALIGN_LEFT}, vec2(LEFT, VIEW_HEIGHT - 15), footer);
}
