#include "workshop/chart.h"

#include "base/text_buffer.h"
#include "base/utf8.h"
#include "content/text/map_reader.h"
#include "workshop/passage.h"

/* Only its blocks and its written size are filled in. A map that is past the limits has none. */
static Level *measured(Arena *arena, const Manuscript *manuscript) {
    Level *level = ARENA_NEW(arena, Level, 1);
    Document document = manuscript_document(manuscript, arena);
    if (!map_measure(&(Loader){arena, .diagnostics = &(Diagnostics){.arena = arena}, .level = level},
                     &document))
        *level = (Level){0};
    return level;
}

static uint32_t *blank_cells(Arena *arena, int count) {
    uint32_t *cells = ARENA_NEW(arena, uint32_t, count);
    for (int i = 0; i < count; i++)
        cells[i] = CHART_BLANK;
    return cells;
}

void chart_read(Chart *chart, const Manuscript *manuscript, bool is_court) {
    Arena scratch = {0};
    const Level *level = measured(&scratch, manuscript);
    arena_free(&chart->arena);
    chart->columns = int_max(level->written_columns, VIEW_COLUMNS);
    chart->rows = int_max(level->written_rows, VIEW_ROWS);
    chart->cells = blank_cells(&chart->arena, chart->columns * chart->rows);
    chart->revision++;
    for (int i = 0; i < level->block_count; i++) {
        const MapBlock *block = &level->blocks[i];
        for (int row = 0; row < block->row_count; row++) {
            uint32_t *cell = &chart->cells[row * chart->columns + block->first_column];
            for (const char *at = block->rows[row].text, *end = line_content_end(at); at < end;)
                *cell++ = utf8_next(&at);
        }
    }
    for (int column = 0; column < VIEW_COLUMNS && is_court && level->block_count == 0; column++)
        chart->cells[column] = chart->cells[(VIEW_ROWS - 1) * VIEW_COLUMNS + column] = '#';
    arena_free(&scratch);
}

void chart_close(Chart *chart) {
    arena_free(&chart->arena);
    *chart = (Chart){0};
}

/* The row as it should now be, from `old`, whose comment it keeps. Blanks at its end are left out if they
 * were. */
static const char *row_text(Arena *arena, const Chart *chart, Spot first, int width, const char *old,
                            bool is_full) {
    const uint32_t *cells = &chart->cells[first.row * chart->columns + first.column];
    const char *old_end = line_content_end(old);
    int old_width = utf8_count(old, old_end);
    while (!is_full && width > old_width && cells[width - 1] == CHART_BLANK)
        width--;
    char *text = arena_alloc(arena, (size_t)width * UTF8_LONGEST + strlen(old_end) + 2, 1);
    char *end = text;
    for (int i = 0; i < width; i++)
        end += utf8_put(end, cells[i]);
    memcpy(end, old_end, strlen(old_end) + 1);
    return text;
}

static const char *new_rows(Arena *arena, const Chart *chart, Spot first, int width) {
    TextBuffer rows = {.arena = arena};
    for (; first.row < chart->rows; first.row++)
        text_format(&rows, "%s%s", rows.text ? "\n" : "", row_text(arena, chart, first, width, "", true));
    return rows.text;
}

static bool is_blank_below(const Chart *chart, Spot first, int width) {
    for (int row = first.row; row < chart->rows; row++)
        for (int column = first.column; column < first.column + width; column++)
            if (chart_at(chart, (Spot){column, row}) != CHART_BLANK) return false;
    return true;
}

/* One that is to be followed by another must be as wide as its part of the chart. */
static void write_block(const Chart *chart, Manuscript *manuscript, const MapBlock *block, int width,
                        bool is_full) {
    Arena scratch = {0};
    Spot below = {block->first_column, block->row_count};
    if (!is_blank_below(chart, below, width) || (is_full && block->row_count == 0))
        manuscript_insert(manuscript,
                          block->row_count > 0 ? block->rows[block->row_count - 1].line : block->heading.line,
                          new_rows(&scratch, chart, below, width));
    for (int row = 0; row < block->row_count; row++)
        manuscript_set(manuscript, block->rows[row].line - 1,
                       row_text(&scratch, chart, (Spot){block->first_column, row}, width,
                                block->rows[row].text, is_full));
    arena_free(&scratch);
}

void chart_write(const Chart *chart, Manuscript *manuscript) {
    Arena scratch = {0};
    const Level *level = measured(&scratch, manuscript);
    int covered = level->block_count > 0 ? int_max(level->written_columns, VIEW_COLUMNS) : 0;
    /* From the last, so that added rows move no line that is still to be written. */
    for (int i = level->block_count - 1; i >= 0; i--) {
        const MapBlock *block = &level->blocks[i];
        int width = i == level->block_count - 1 ? covered - block->first_column : block->columns;
        write_block(chart, manuscript, block, width, width > block->columns && chart->columns > covered);
    }
    for (; covered < chart->columns; covered += VIEW_COLUMNS)
        passage_add(
            manuscript, "map", "",
            new_rows(&scratch, chart, (Spot){covered, 0}, int_min(chart->columns - covered, VIEW_COLUMNS)));
    arena_free(&scratch);
}

void chart_set(Chart *chart, Spot spot, uint32_t character) {
    if (!chart_has(chart, spot) || chart_at(chart, spot) == character) return;
    chart->cells[spot.row * chart->columns + spot.column] = character;
    chart->revision++;
}

bool chart_grow(Chart *chart) {
    Chart grown = {
        .columns = chart->columns + VIEW_COLUMNS, .rows = chart->rows, .revision = chart->revision + 1};
    if (grown.columns > COLUMN_LIMIT || grown.columns * grown.rows > CELL_LIMIT) return false;
    grown.cells = blank_cells(&grown.arena, grown.columns * grown.rows);
    for (size_t row = 0; row < (size_t)chart->rows; row++)
        memcpy(&grown.cells[row * (size_t)grown.columns], &chart->cells[row * (size_t)chart->columns],
               (size_t)chart->columns * sizeof *chart->cells);
    arena_free(&chart->arena);
    *chart = grown;
    return true;
}
