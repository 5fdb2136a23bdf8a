#include "base/utf8.h"
#include "endless/splice.h"

#include <string.h>

/* Rock goes on this far past the view's top and bottom, so that it is not drawn with an edge there. */
enum { OVERHANG = 2 };

/* The stage's legend. Pieces may have used one character for different things. */
typedef struct {
    TextBuffer *out;
    NameTable of_meaning, taken; /* the first gives characters as numbers */
    uint32_t next_spare;
} Lettering;

int splice_column(const Plan *plan, int index) {
    int column = plan->choices[index].joint.columns;
    for (int i = 0; i < index; i++)
        column += plan->choices[i].joint.columns + plan->choices[i].piece->columns;
    return column;
}

static int entry_row(const Choice *choice) {
    return choice->is_mirrored ? choice->piece->exit_row : choice->piece->entry_row;
}

/* The top of the view on the way into this choice. With an index past the last, on the way out of the stage.
 */
static int view_row(const Plan *plan, int index) {
    for (int i = 0; i < plan->count; i++) {
        const Choice *choice = &plan->choices[i];
        int depth = choice->piece->rows - VIEW_ROWS;
        if (depth > 0) return index <= i ? entry_row(choice) : depth - entry_row(choice);
    }
    return 0;
}

int splice_row(const Plan *plan, int index) {
    return view_row(plan, index) - entry_row(&plan->choices[index]);
}

static const char *as_text(Arena *arena, uint32_t character) {
    char *text = ARENA_NEW(arena, char, UTF8_LONGEST + 1);
    utf8_put(text, character);
    return text;
}

static bool is_free(const Lettering *lettering, uint32_t character) {
    const char *text = as_text(lettering->out->arena, character);
    return !strpbrk(text, ";[\"'") && name_table_find(&lettering->taken, text) == NONE;
}

static void reserve(Lettering *lettering, uint32_t character, const char *meaning) {
    Arena *arena = lettering->out->arena;
    name_table_set(&lettering->taken, arena, as_text(arena, character), 0);
    name_table_set(&lettering->of_meaning, arena, meaning, (int)character);
}

/* Its own character if that is free; then any in ASCII; and then letters with accents. */
static uint32_t letter_for(Lettering *lettering, const char *meaning, const char *own) {
    enum { FIRST_ACCENTED = 0x100 };
    int known = name_table_find(&lettering->of_meaning, meaning);
    if (known != NONE) return (uint32_t)known;
    uint32_t character = utf8_next(&own);
    while (!is_free(lettering, character)) {
        character = lettering->next_spare;
        lettering->next_spare = character == '~'   ? FIRST_ACCENTED
                                : character == 'z' ? '!'
                                : character == '`' ? '{'
                                                   : character + 1;
    }
    reserve(lettering, character, meaning);
    text_format(lettering->out, "%s = %s\n", as_text(lettering->out->arena, character), meaning);
    return character;
}

/* For each of a piece's meanings. Only the first piece keeps its start. */
static uint32_t *letters_for(Lettering *lettering, const Choice *choice, bool is_first) {
    Arena *arena = lettering->out->arena;
    uint32_t *letters = ARENA_NEW(arena, uint32_t, choice->piece->meaning_count);
    for (int i = 0; i < choice->piece->meaning_count; i++) {
        const Meaning *meaning = &choice->piece->meanings[i];
        bool is_empty = meaning->type == SYMBOL_EMPTY || (meaning->type == SYMBOL_START && !is_first);
        if (is_empty || !splice_keeps(choice, meaning)) {
            letters[i] = '.';
            continue;
        }
        const char *name = splice_varied(arena, choice, meaning->name);
        letters[i] =
            letter_for(lettering, *meaning->sort ? arena_format(arena, "%s %s", meaning->sort, name) : name,
                       meaning->character);
    }
    return letters;
}

static void put(TextBuffer *out, uint32_t character) {
    char text[UTF8_LONGEST + 1];
    text_add(out, text, utf8_put(text, character));
}

/* `row` counts from the view's top. */
static void write_joint(TextBuffer *out, const Joint *joint, int row) {
    bool is_near = row >= -OVERHANG && row < VIEW_ROWS + OVERHANG;
    row = int_clamp(row, 0, VIEW_ROWS - 1);
    for (int column = 0; column < joint->columns; column++) {
        Edge edge = joint_at(joint, column);
        put(out, is_near && (row < edge.ceiling || row >= VIEW_ROWS - edge.floor) ? '#' : '.');
    }
}

static void write_row(TextBuffer *out, const Choice *choice, const uint32_t *letters, int row) {
    const Piece *piece = choice->piece;
    int nearest = int_clamp(row, 0, piece->rows - 1);
    bool is_near = row >= -OVERHANG && row < piece->rows + OVERHANG;
    for (int column = 0; column < piece->columns; column++) {
        const Meaning *meaning = piece_at(piece, choice->is_mirrored, column, nearest);
        bool is_shown = row == nearest || (is_near && meaning->type == SYMBOL_ROCK);
        put(out, is_shown ? letters[meaning - piece->meanings] : '.');
    }
}

void splice_map(TextBuffer *out, const Plan *plan) {
    Lettering lettering = {out, .next_spare = 'a'};
    for (int i = STANDARD_LEGEND_COUNT - 1; i >= 0; i--) /* so that the first for each meaning counts */
        reserve(&lettering, (uint32_t)*STANDARD_LEGEND[i].character, STANDARD_LEGEND[i].meaning);
    text_format(out, "\n[legend]\n");
    const uint32_t *letters[MOST_CHOICES];
    int rows = 0;
    for (int i = 0; i < plan->count; i++) {
        letters[i] = letters_for(&lettering, &plan->choices[i], i == 0);
        rows = int_max(rows, plan->choices[i].piece->rows);
    }
    for (int i = 0; i < plan->count && plan->choices[i].piece->columns > 0; i++) {
        const Choice *choice = &plan->choices[i];
        text_format(out, "\n[map] ; From column %d: %s%s\n", splice_column(plan, i) - choice->joint.columns,
                    utf8_printable_copy(out->arena, choice->piece->file),
                    choice->is_mirrored ? ", upside down" : "");
        for (int row = 0; row < rows; row++) {
            write_joint(out, &choice->joint, row - view_row(plan, i));
            write_row(out, choice, letters[i], row - splice_row(plan, i));
            if (i == plan->count - 1) write_joint(out, &plan->ending, row - view_row(plan, plan->count));
            put(out, '\n');
        }
    }
}
