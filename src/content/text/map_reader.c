#include "content/text/map_reader.h"

#include "base/scalar.h"
#include "base/utf8.h"
#include "content/placing.h"
#include "content/text/map_mistakes.h"

#include <string.h>

static bool is_comment(const char *text) {
    return *skip_spaces(text) == ';';
}

static bool check_size(Loader *loader, int columns, int rows, Place row) {
    if (columns > COLUMN_LIMIT)
        diagnostics_error(loader->diagnostics, row, "the map is wider than the limit of %d columns",
                          COLUMN_LIMIT);
    else if ((int64_t)int_max(columns, VIEW_COLUMNS) * int_max(rows, VIEW_ROWS) > CELL_LIMIT)
        diagnostics_error(loader->diagnostics, row,
                          "%d columns by %d rows is more than the limit of %d cells",
                          int_max(columns, VIEW_COLUMNS), int_max(rows, VIEW_ROWS), CELL_LIMIT);
    else
        return true;
    return false;
}

/* Finds a section's rows and its size, before anything of that size is allocated. */
static bool add_block(Loader *loader, const Section *section) {
    Level *level = loader->level;
    MapBlock block = {.heading = section->place, .first_column = level->written_columns};
    int rows_seen = 0;
    Lines first_row = section->lines;
    Lines lines = section->lines;
    for (Place line; lines_next(&lines, &line);) {
        int width = utf8_count(line.text, line_content_end(line.text));
        if (width == 0 && rows_seen == 0)
            first_row = lines;
        else if (!is_comment(line.text))
            rows_seen++;
        if (width == 0) continue;
        block.row_count = rows_seen;
        block.columns = int_max(block.columns, width);
        if (!check_size(loader, block.first_column + block.columns, int_max(level->written_rows, rows_seen),
                        line))
            return false;
    }
    Place *rows = ARENA_NEW(loader->arena, Place, block.row_count);
    for (int row = 0; row < block.row_count && lines_next(&first_row, &rows[row]);)
        row += !is_comment(rows[row].text);
    block.rows = rows;

    *ARENA_APPEND(loader->arena, level->blocks, level->block_count) = block;
    level->written_columns += block.columns;
    level->written_rows = int_max(level->written_rows, block.row_count);
    return true;
}

static void read_row(Loader *loader, const Legend *legend, MapContents *contents, uint8_t *cells,
                     int first_column, int row, Place line) {
    const Level *level = loader->level;
    const char *end = line_content_end(line.text);
    int column = first_column;
    for (const char *at = line.text; at < end; column++) {
        const Symbol *symbol = legend_find(legend, utf8_next(&at));
        if (!symbol || symbol->type == SYMBOL_EMPTY) continue;
        int cell = row * level->grid.columns + column;
        if (symbol->type == SYMBOL_ROCK || symbol->type == SYMBOL_BREAKABLE) {
            cells[cell] = symbol->type == SYMBOL_ROCK ? CELL_ROCK : CELL_BREAKABLE;
        } else if (symbol->type == SYMBOL_KIND && kind_is_paint(&level->kinds[symbol->kind])) {
            if (!contents->painted)
                contents->painted = ARENA_NEW(loader->arena, int, level->grid.columns * level->grid.rows);
            contents->painted[cell] = symbol->kind + 1;
        } else if (contents->mark_count > PLACEMENT_LIMIT) { /* the start is one more */
            placing_refuse_more(loader, level_place(level, column, row));
            return;
        } else {
            *ARENA_APPEND(loader->arena, contents->marks, contents->mark_count) = (Mark){symbol, column, row};
        }
    }
}

bool map_measure(Loader *loader, const Document *document) {
    for (const Section *section = NULL; document_next(document, "map", &section);)
        if (!add_block(loader, section)) return false;
    return true;
}

bool map_read(Loader *loader, const Document *document, const Legend *legend, MapContents *contents) {
    Level *level = loader->level;
    if (!map_measure(loader, document)) return false;

    int columns = int_max(level->written_columns, VIEW_COLUMNS);
    int rows = int_max(level->written_rows, VIEW_ROWS);
    uint8_t *cells = ARENA_NEW(loader->arena, uint8_t, columns * rows);
    level->grid =
        (Grid){.columns = columns, .rows = rows, .tile_size = vec2(TILE_SIDE, TILE_SIDE), .cells = cells};
    if (level->mode == MODE_PONG && level->block_count == 0) {
        memset(cells, CELL_ROCK, (size_t)columns);
        memset(&cells[(size_t)(rows - 1) * (size_t)columns], CELL_ROCK, (size_t)columns);
    }
    for (int i = 0; i < level->block_count; i++) {
        const MapBlock *block = &level->blocks[i];
        for (int row = 0; row < block->row_count && !diagnostics_full(loader->diagnostics); row++)
            if (map_mistakes_check_row(loader, legend, block->rows[row]))
                read_row(loader, legend, contents, cells, block->first_column, row, block->rows[row]);
        map_mistakes_check_floor(loader, block);
        if (i + 1 < level->block_count) map_mistakes_check_overhang(loader, block);
    }
    return true;
}
