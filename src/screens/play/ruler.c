#include "screens/play/ruler.h"

enum { THICKNESS = 8, NUMBERED_EVERY = 5, BELOW_BOSS_BARS = 21 };

#define BACKING colour_faded(COLOUR_INK, 0.8)

typedef struct {
    const Moment *moment;
    const Ui *ui;
    Vec2 tile;
    CellRange shown;
    int focus_column, focus_row;
} Ruler;

static Vec2 cell_on_screen(const Ruler *ruler, int column, int row) {
    return vec2_sub(vec2(column * ruler->tile.x, row * ruler->tile.y), ruler->moment->canvas.origin);
}

/* Down the left edge of a [map] section, or of the view while that edge is out of sight. */
static void draw_line_numbers(const Ruler *ruler, const MapBlock *block) {
    char widest[16];
    snprintf(widest, sizeof widest, "%d", block->rows[block->row_count - 1].line);
    double width = ui_text_width(ruler->ui, FONT_SMALL, widest) + 4;
    double edge = cell_on_screen(ruler, block->first_column, 0).x;
    double left = scalar_min(scalar_max(edge, 0), edge + block->columns * ruler->tile.x - width);
    canvas_fill(&ruler->ui->canvas, box_at(left, 0, width, VIEW_HEIGHT),
                colour_faded(COLOUR_INK, edge > 0 ? 0.5 : 0.8));
    canvas_fill(&ruler->ui->canvas, box_at(edge, 0, 1, VIEW_HEIGHT), COLOUR_TEAL);
    for (int row = int_max(ruler->shown.first_row, 0); row <= ruler->shown.last_row && row < block->row_count;
         row++)
        ui_text(ruler->ui,
                (Style){FONT_SMALL, row == ruler->focus_row ? COLOUR_YELLOW : COLOUR_STEEL, ALIGN_RIGHT},
                vec2(left + width - 1, cell_on_screen(ruler, 0, row).y + 1), "%d", block->rows[row].line);
}

static void draw_column_number(const Ruler *ruler, const MapBlock *block, int column) {
    int number =
        block ? column - block->first_column + 1 : column + ruler->moment->level->tiled->first_column;
    double x = cell_on_screen(ruler, column, 0).x;
    if (number % NUMBERED_EVERY == 0)
        ui_text(ruler->ui, (Style){FONT_SMALL, COLOUR_SILVER, ALIGN_CENTRE}, vec2(x + ruler->tile.x / 2, 1),
                "%d", number);
    else
        canvas_fill(&ruler->ui->canvas, box_at(x + ruler->tile.x / 2, 3, 1, 2), COLOUR_STEEL);
    if (column == ruler->focus_column)
        canvas_fill(&ruler->ui->canvas, box_at(x, THICKNESS - 1, ruler->tile.x, 1), COLOUR_YELLOW);
}

static void draw_focus(const Ruler *ruler) {
    const Level *level = ruler->moment->level;
    const Ui *ui = ruler->ui;
    Vec2 corner = cell_on_screen(ruler, ruler->focus_column, ruler->focus_row);
    canvas_outline(&ui->canvas,
                   shape_box(box_grown(box_at(corner.x, corner.y, ruler->tile.x, ruler->tile.y), 1)),
                   COLOUR_YELLOW);

    const MapBlock *block = level_block(level, ruler->focus_column);
    Place place = level_place(level, ruler->focus_column, ruler->focus_row);
    char in_file[64] = "beyond what is written";
    if (block && ruler->focus_row < block->row_count)
        snprintf(in_file, sizeof in_file, "line %d, column %d", place.line, place.column);
    int column = ruler->focus_column + (level->tiled ? level->tiled->first_column : 0);
    int row = ruler->focus_row + (level->tiled ? level->tiled->first_row : 0);
    if (level->tiled) snprintf(in_file, sizeof in_file, "tile %d, %d", column, row);
    char text[160];
    snprintf(text, sizeof text, "%.28s: %s", path_name(level->file), in_file);
    char for_keys[96];
    if (level->tiled)
        snprintf(for_keys, sizeof for_keys, "for an object: x = %.0f, y = %.0f",
                 (column + 0.5) * ruler->tile.x, (row + 0.5) * ruler->tile.y);
    else
        snprintf(for_keys, sizeof for_keys, "for a wave or cue: column = %d, row = %d", column, row);
    double width = int_max(ui_text_width(ui, FONT_TEXT, text), ui_text_width(ui, FONT_SMALL, for_keys)) + 10;
    Box box = box_at(VIEW_WIDTH - 3 - width, BELOW_BOSS_BARS, width, 23);
    if (box_contains(box_grown(box, 2 * TILE_SIDE), corner)) box = box_moved(box, vec2(0, VIEW_HEIGHT - 61));
    ui_frame(ui, UI_WELL, box, 0.9);
    ui_text(ui, (Style){FONT_TEXT, COLOUR_YELLOW, ALIGN_RIGHT}, vec2(box.max.x - 5, box.min.y + 4), "%s",
            text);
    ui_text(ui, (Style){FONT_SMALL, COLOUR_SILVER, ALIGN_RIGHT}, vec2(box.max.x - 5, box.min.y + 15), "%s",
            for_keys);
}

void ruler_draw(const Moment *moment, const Ui *ui, Vec2 focus) {
    const Level *level = moment->level;
    Vec2 origin = moment->canvas.origin;
    CellRange focused = grid_core_cells(&level->grid, (Box){focus, focus});
    Ruler ruler = {moment,
                   ui,
                   level->grid.tile_size,
                   grid_core_cells(&level->grid, box_at(origin.x, origin.y, VIEW_WIDTH, VIEW_HEIGHT)),
                   int_max(focused.first_column, 0),
                   int_max(focused.first_row, 0)};
    const MapBlock *numbered = NULL;
    for (int column = ruler.shown.first_column; column <= ruler.shown.last_column; column++) {
        const MapBlock *block = level_block(level, column);
        if (block && block != numbered) draw_line_numbers(&ruler, block);
        numbered = block;
    }
    double first_x = ui_text_width(ui, FONT_SMALL, "000") + 4;
    canvas_fill(&ui->canvas, box_at(first_x, 0, VIEW_WIDTH, THICKNESS), BACKING);
    for (int column = ruler.shown.first_column; column <= ruler.shown.last_column; column++) {
        const MapBlock *block = level_block(level, column);
        if ((block || level->tiled) && cell_on_screen(&ruler, column, 0).x >= first_x)
            draw_column_number(&ruler, block, column);
    }
    draw_focus(&ruler);
}
