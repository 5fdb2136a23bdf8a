#include "screens/labs/common/code_panel.h"

#include <ctype.h>

enum {
    USUAL_ROOM = 84,
    LEAST_PITCH = 10,
    MOST_PITCH = 19,
    HEADING_HEIGHT = 11,
    PADDING = 2,
    MARGIN = 5,
    GAP = 3
};

#define LINE_HEIGHT 9.3 /* the least that a line takes, in the font's own pixels */

typedef struct {
    const CodePart *part;
    const Excerpt *excerpt;
    int index;
} Row;

typedef struct {
    Row items[16];
    int count;
} Rows;

static Rows rows_of(const CodePanel *panel) {
    Rows rows = {0};
    for (const CodePart *part = panel->parts; part < panel->parts + CODE_PART_LIMIT; part++) {
        for (int i = 0; i < CODE_EXCERPT_LIMIT && part->code.excerpts[i]; i++) {
            const Excerpt *excerpt = part->code.excerpts[i];
            for (int line = 0; line < excerpt->count && rows.count < COUNT_OF(rows.items); line++)
                rows.items[rows.count++] = (Row){part, excerpt, line};
        }
    }
    return rows;
}

int code_panel_line_count(const CodePanel *panel) {
    return rows_of(panel).count;
}

static int pitch_of(const CodePanel *panel) {
    int room = panel->room > 0 ? panel->room : USUAL_ROOM;
    return int_clamp(room / int_max(code_panel_line_count(panel), 1), LEAST_PITCH, MOST_PITCH);
}

static int column_count(const CodePanel *panel) {
    int count = 1;
    while (count < CODE_COLUMN_LIMIT && panel->columns[count])
        count++;
    return count;
}

Box code_panel_room_above(const CodePanel *panel, Box box) {
    box.max.y -= code_panel_line_count(panel) * pitch_of(panel) + (panel->heading ? HEADING_HEIGHT : 0);
    box.max.y -= 2 * PADDING + GAP;
    return box;
}

/* The same Ui with larger pixels, by up to `zoom`. They are whole pixels of the frame, so that text stays
 * sharp. */
static Ui enlarged(const Ui *ui, double zoom) {
    Ui large = *ui;
    large.canvas.scale = (int)(ui->canvas.scale * scalar_max(zoom, 1));
    large.canvas.origin = vec2_scale(ui->canvas.origin, (double)ui->canvas.scale / large.canvas.scale);
    return large;
}

static double zoom_of(const Ui *large, const Ui *ui) {
    return (double)large->canvas.scale / ui->canvas.scale;
}

/* Of all the lines, or of those that have values beside them. */
static double widest_line(const Ui *ui, const Rows *rows, bool with_values) {
    int widest = 1;
    for (const Row *row = rows->items; row < rows->items + rows->count; row++)
        if (!with_values || excerpt_has_note(row->excerpt, row->index))
            widest = int_max(widest, ui_text_width(ui, FONT_TEXT, row->excerpt->lines[row->index].text));
    return widest;
}

static bool is_in_word(char character) {
    return isalnum((unsigned char)character) || character == '_';
}

static bool is_keyword(const char *word) {
    static const char *const keywords[] = {"bool", "double", "else", "float", "for",
                                           "if",   "int",    "true", "while"};
    for (int i = 0; i < COUNT_OF(keywords); i++)
        if (strcmp(word, keywords[i]) == 0) return true;
    return false;
}

/* Gives where the line ends. */
static double draw_code(const Ui *ui, Vec2 at, const char *text) {
    char run[128];
    while (*text) {
        int length = 1;
        while (text[length] && is_in_word(text[length]) == is_in_word(*text))
            length++;
        snprintf(run, sizeof run, "%.*s", length, text);
        Colour colour = is_keyword(run) ? COLOUR_VIOLET : COLOUR_WHITE;
        at.x += 1 + ui_text(ui, (Style){FONT_TEXT, colour, ALIGN_LEFT}, at, "%s", run);
        text += length;
    }
    return at.x;
}

static void draw_in_column(const CodePanel *panel, const Ui *ui, Vec2 right, int column, Colour colour,
                           const char *text) {
    right.x -= (column_count(panel) - 1 - column) * panel->column_width;
    if (text && *text) ui_text(ui, (Style){FONT_TEXT, colour, ALIGN_RIGHT}, right, "%s", text);
}

/* Where a larger Ui must draw, for its text to be in the middle of the line that begins at `at`. */
static Vec2 place_in_line(const Ui *large, const Ui *ui, Vec2 at, int pitch) {
    double zoom = zoom_of(large, ui);
    return vec2(at.x / zoom, (at.y + floor((pitch - 8 * zoom) / 2)) / zoom);
}

/* They lead the eye from a line to its value. */
static void draw_dots(const Ui *ui, Vec2 from, double to) {
    for (int x = (int)to - MARGIN; x > from.x; x -= 6)
        canvas_fill(&ui->canvas, box_at(x, from.y, 1, 1), colour_faded(COLOUR_STEEL, 0.7));
}

static double tags_width(const CodePanel *panel, const Ui *ui) {
    int width = 0;
    for (const CodePart *part = panel->parts; part < panel->parts + CODE_PART_LIMIT; part++)
        if (part->tag) width = int_max(width, ui_text_width(ui, FONT_TEXT, part->tag) + 2 * MARGIN);
    return width;
}

void code_panel_draw(const CodePanel *panel, const Ui *ui, Box box) {
    box.min.y = code_panel_room_above(panel, box).max.y + GAP;
    canvas_fill(&ui->canvas, box, COLOUR_SLATE);
    canvas_fill(&ui->canvas, box_grown(box, -1), COLOUR_INK);
    double left = box.min.x + MARGIN;
    double code_left = left + tags_width(panel, ui);
    double right = box.max.x - MARGIN;
    double top = box.min.y + PADDING;

    /* The code is made as large as it can be, and then the values, in what room is left. */
    Rows rows = rows_of(panel);
    int pitch = pitch_of(panel);
    double width = right - code_left;
    double values_width = column_count(panel) * panel->column_width;
    double beside_values = widest_line(ui, &rows, true);
    Ui code = enlarged(ui, scalar_min(scalar_min(pitch / LINE_HEIGHT, width / widest_line(ui, &rows, false)),
                                      (width - values_width) / beside_values));
    double spare = width - beside_values * zoom_of(&code, ui);
    Ui values = enlarged(ui, scalar_min(scalar_min(zoom_of(&code, ui), 1.5), spare / values_width));

    if (panel->heading) {
        ui_text(ui, (Style){FONT_TEXT, COLOUR_SILVER, ALIGN_LEFT}, vec2(left, top + 1), "%s", panel->heading);
        for (int i = 0; i < column_count(panel); i++) {
            double shift = (column_count(panel) - 1 - i) * panel->column_width * (zoom_of(&values, ui) - 1);
            draw_in_column(panel, ui, vec2(right - shift, top + 1), i, COLOUR_CYAN, panel->columns[i]);
        }
        top += HEADING_HEIGHT;
    }
    for (const Row *row = rows.items; row < rows.items + rows.count; row++, top += pitch) {
        const CodePart *part = row->part;
        bool begins_part = row == rows.items || row[-1].part != part;
        if (begins_part && row > rows.items)
            canvas_fill(&ui->canvas, (Box){{box.min.x, top - 1}, {box.max.x, top}}, COLOUR_SLATE);
        if (begins_part && part->tag)
            ui_text(ui, (Style){FONT_TEXT, part->is_faulty ? COLOUR_FAULTY : COLOUR_RIGHT, ALIGN_LEFT},
                    place_in_line(ui, ui, vec2(left, top), pitch), "%s", part->tag);
        double end =
            zoom_of(&code, ui) * draw_code(&code, place_in_line(&code, ui, vec2(code_left, top), pitch),
                                           row->excerpt->lines[row->index].text);
        if (*notes_find(part->notes, row->excerpt, row->index))
            draw_dots(ui, vec2(end + MARGIN, top + floor(pitch / 2.0)),
                      right - values_width * zoom_of(&values, ui));
        for (int i = 0; i < column_count(panel); i++)
            draw_in_column(panel, &values, place_in_line(&values, ui, vec2(right, top), pitch), i,
                           COLOUR_YELLOW, notes_find(&part->notes[i], row->excerpt, row->index));
    }
}
