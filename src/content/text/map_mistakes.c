#include "content/text/map_mistakes.h"

#include "base/utf8.h"

#include <ctype.h>
#include <string.h>

#define SMALL_LETTERS "abcdefghijklmnopqrstuvwxyz"

enum { MOST_ERRORS_A_ROW = 3 };

/* Gives `to` when there is none. */
static const char *first_unknown(const Legend *legend, const char *from, const char *to) {
    while (from < to) {
        const char *character = from;
        if (!legend_find(legend, utf8_next(&from))) return character;
    }
    return to;
}

static bool starts_word(const char *text) {
    return isalpha((unsigned char)text[0]) && isalpha((unsigned char)text[1]) && text[0] != text[1];
}

/* A `#` or `//` before `unknown` that has only prose between the two. */
static const char *remark_start(const char *text, const char *unknown) {
    if (strncmp(unknown, "//", 2) == 0) return unknown;
    const char *mark = unknown;
    while (mark > text && (mark[-1] == ' ' || isalpha((unsigned char)mark[-1])))
        mark--;
    if (mark == text || mark[-1] != '#') return NULL;
    const char *prose = mark + strspn(mark, " ");
    bool stands_apart = mark - 1 == text || mark[-2] == ' ' || strspn(text, "#") == (size_t)(mark - text);
    return stands_apart && prose - mark <= 1 && (starts_word(prose) || prose[1] == ' ') ? mark - 1 : NULL;
}

static bool looks_like_entry(const char *text, const char *end) {
    const char *equals = memchr(text, '=', (size_t)(end - text));
    return equals && equals > text && strcspn(text, ".#%") > (size_t)(equals - text);
}

static const char *character_advice(uint32_t character) {
    if (character == ';') return "a comment needs a space before its ';'";
    if (character == 0x2026)
        return "the editor has joined three dots into one; turn off its automatic corrections";
    if (character == ',' || character == '-' || character == '_' || character == '0' || character == 0xb7)
        return "did you mean '.'?";
    return "besides . # % T A P C S, a character needs a line in the [legend], such as M = mine";
}

static void report_characters(Loader *loader, const Legend *legend, Place row, const char *end) {
    uint32_t reported[MOST_ERRORS_A_ROW];
    int count = 0;
    for (const char *at = row.text;
         count < MOST_ERRORS_A_ROW && (at = first_unknown(legend, at, end)) < end;) {
        const char *start = at;
        uint32_t character = utf8_next(&at);
        bool is_new = true;
        for (int i = 0; i < count; i++)
            is_new = is_new && reported[i] != character;
        if (!is_new) continue;
        reported[count++] = character;
        diagnostics_error(loader->diagnostics, place_at(row, start),
                          "unknown character '%.*s' in the map; %s", (int)(at - start), start,
                          character_advice(character));
    }
}

bool map_mistakes_check_row(Loader *loader, const Legend *legend, Place row) {
    const char *text = row.text;
    const char *end = line_content_end(text);
    const char *unknown = first_unknown(legend, text, end);
    if (unknown == end) {
        /* Some remarks spell nothing but actors, such as "# cat". */
        bool is_prose = strncmp(text, "# ", 2) == 0 && starts_word(text + 2) &&
                        text + 2 + strspn(text + 2, SMALL_LETTERS " ") >= end;
        if (is_prose)
            diagnostics_warning(loader->diagnostics, row,
                                "this looks like a remark, but in a map '#' is rock and letters are actors; "
                                "start a comment with ';'");
        return true;
    }
    const char *remark = remark_start(text, unknown);
    if (remark) {
        diagnostics_error(loader->diagnostics, place_at(row, remark),
                          "this looks like a remark, but %s; start a comment with ';'",
                          *remark == '#' ? "in a map '#' is rock" : "'//' means nothing in a map");
    } else if (looks_like_entry(text, end)) {
        diagnostics_error(
            loader->diagnostics, row,
            "this looks like a key, but it is inside a [map]; move it under [level] or [legend]");
    } else {
        report_characters(loader, legend, row, end);
        return true;
    }
    return false;
}

static int row_width(Place row) {
    return utf8_count(row.text, line_content_end(row.text));
}

void map_mistakes_check_overhang(Loader *loader, const MapBlock *block) {
    if (block->row_count < VIEW_ROWS / 2) return;
    int usual_width = row_width(block->rows[0]);
    int usual_count = 0;
    Place longest = {0};
    for (int row = block->row_count - 1; row >= 0; row--) {
        usual_count += row_width(block->rows[row]) == usual_width;
        if (row_width(block->rows[row]) == block->columns) longest = block->rows[row];
    }
    if (usual_width == block->columns || usual_count * 3 < block->row_count * 2) return;
    longest.column = usual_width + 1;
    diagnostics_warning(
        loader->diagnostics, longest,
        "this row is %d long and most are %d, which leaves a gap before the next [map]; typing "
        "over the dots keeps a row's length",
        block->columns, usual_width);
}

void map_mistakes_check_floor(Loader *loader, const MapBlock *block) {
    const Grid *grid = &loader->level->grid;
    int last_row = block->row_count - 1;
    if (last_row < 1 || block->row_count >= grid->rows) return;
    int rock = 0;
    for (int column = block->first_column; column < block->first_column + block->columns; column++)
        rock += grid->cells[last_row * grid->columns + column] == CELL_ROCK;
    int open = 0;
    for (int row = 0; row < last_row; row++)
        open += grid->cells[row * grid->columns + block->first_column] != CELL_ROCK;
    if (rock * 10 < block->columns * 9 || (open == 0 && last_row < 2)) return;
    diagnostics_warning(loader->diagnostics, block->rows[last_row],
                        "this floor hangs in mid-air: the section has %d rows and the level has %d, so empty "
                        "rows are added below it; add %d above it",
                        block->row_count, grid->rows, grid->rows - block->row_count);
}
