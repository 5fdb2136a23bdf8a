#include "endless/piece.h"

#include "base/number.h"
#include "base/utf8.h"
#include "content/text/map_reader.h"
#include "content/text/schema.h"

#include <string.h>

enum { MOST_COLUMNS = 600, MOST_ROWS = 256, MOST_SECTIONS = 500 };

static const char *folded(Arena *arena, const char *from, const char *to) {
    char word[WORD_LIMIT];
    word_fold(word, from, to);
    return arena_format(arena, "%s", word);
}

static const char *folded_whole(Arena *arena, const char *text) {
    return folded(arena, text, text + strlen(text));
}

static const char *setting(const Piece *piece, Arena *arena, const char *key, const char *otherwise) {
    Entry entry;
    const Section *level = document_find(&piece->document, "level");
    if (!level || !section_find_entry(level, key, &entry)) return otherwise;
    return folded_whole(arena, entry.value);
}

static void add_meaning(Piece *piece, Arena *arena, NameTable *characters, LegendLine line) {
    const char *gap = line.meaning + strcspn(line.meaning, " \t");
    const char *name = *gap ? skip_spaces(gap) : line.meaning;
    Meaning meaning = {SYMBOL_KIND, line.character, folded(arena, line.meaning, *gap ? gap : line.meaning),
                       .name = folded_whole(arena, name)};
    for (int type = 0; type < SYMBOL_KIND && !*gap; type++)
        if (strcmp(meaning.name, legend_word((SymbolType)type)) == 0) meaning.type = (SymbolType)type;
    name_table_set(characters, arena, line.character, piece->meaning_count);
    *ARENA_APPEND(arena, piece->meanings, piece->meaning_count) = meaning;
}

static NameTable read_legend(Piece *piece, Diagnostics *diagnostics) {
    Arena *arena = diagnostics->arena;
    NameTable characters = {0};
    for (int i = 0; i < STANDARD_LEGEND_COUNT; i++)
        add_meaning(piece, arena, &characters, STANDARD_LEGEND[i]);
    for (const Section *section = NULL; document_next(&piece->document, "legend", &section);) {
        Lines lines = section->lines;
        for (Place line; lines_next(&lines, &line);) {
            Entry entry;
            const char *character = legend_split_line(line, &entry, diagnostics);
            if (character) add_meaning(piece, arena, &characters, (LegendLine){character, entry.value});
        }
    }
    return characters;
}

static void read_row(Piece *piece, const NameTable *characters, Place line, int *cell,
                     Diagnostics *diagnostics) {
    for (const char *at = line.text, *end = line_content_end(at); at < end; cell++) {
        const char *from = at;
        int meaning = legend_index(characters, utf8_next(&at));
        if (meaning == NONE) {
            diagnostics_error(diagnostics, place_at(line, from), "'%.*s' is not in the legend",
                              (int)(at - from), from);
            return;
        }
        *cell = meaning;
        piece->meanings[meaning].is_used = true;
    }
}

static void read_map(Piece *piece, Loader *loader, const NameTable *characters) {
    const Level *level = loader->level;
    if (!map_measure(loader, &piece->document)) return;
    if (level->written_columns > MOST_COLUMNS || level->written_rows > MOST_ROWS) {
        diagnostics_error(loader->diagnostics, level->blocks[0].heading,
                          "a piece may be at most %d by %d tiles", MOST_COLUMNS, MOST_ROWS);
        return;
    }
    piece->columns = level->written_columns;
    piece->rows = int_max(level->written_rows, VIEW_ROWS);
    piece->cells = ARENA_NEW(loader->arena, int, piece->columns * piece->rows);
    for (int i = 0; i < level->block_count; i++) {
        const MapBlock *block = &level->blocks[i];
        for (int row = 0; row < block->row_count; row++)
            read_row(piece, characters, block->rows[row],
                     &piece->cells[row * piece->columns + block->first_column], loader->diagnostics);
    }

    /* A shaft leads from the end that has the start to the other. */
    int depth = piece->rows - VIEW_ROWS;
    for (int cell = piece->columns * (piece->rows / 2); cell < piece->columns * piece->rows; cell++)
        if (piece->meanings[piece->cells[cell]].type == SYMBOL_START) piece->entry_row = depth;
    piece->exit_row = depth - piece->entry_row;
}

static void read_extras(Piece *piece, const NameTable *characters, Diagnostics *diagnostics) {
    for (const char *at = piece->traits.extras; *at;) {
        const char *from = at;
        int meaning = legend_index(characters, utf8_next(&at));
        if (meaning != NONE && piece->meanings[meaning].type != SYMBOL_EMPTY)
            piece->meanings[meaning].extra = ++piece->extra_count;
        else if (*from != ' ' && *from != ',')
            diagnostics_error(diagnostics,
                              section_place_of(document_find(&piece->document, "piece"), "extras"),
                              "'%.*s' is not in the legend; extras are characters of the map, such as gk2",
                              (int)(at - from), from);
    }
}

static void claim(Piece *piece, Arena *arena, const char *sort, const char *name) {
    const char *what = arena_format(arena, "%s %s", sort, folded_whole(arena, name));
    name_table_set(&piece->claimed, arena, what, 0);
    *ARENA_APPEND(arena, piece->claims, piece->claim_count) = what;
}

static void read_claims(Piece *piece, Arena *arena) {
    if (piece->rows > VIEW_ROWS) claim(piece, arena, "the", "shaft");
    for (int i = 0; i < piece->document.count; i++) {
        const Section *section = &piece->document.sections[i];
        Role role;
        if (!role_find(section->type, &role)) continue;
        if (*section->name) claim(piece, arena, section->type, section->name);
        Lines lines = section->lines;
        for (Entry entry; lines_next_entry(&lines, &entry, NULL);) {
            const Key *key = keys_find(schema_of_role(role), entry.key);
            if (key && key->type == KEY_SIGNAL && strcmp(folded_whole(arena, entry.value), "none") != 0)
                claim(piece, arena, "signal", entry.value);
        }
    }
}

static void read_settings(Piece *piece, Diagnostics *diagnostics) {
    Place place = document_find(&piece->document, "piece")->place;
    bool is_pong = strcmp(setting(piece, diagnostics->arena, "mode", ""), "pong") == 0;
    piece->theme = setting(piece, diagnostics->arena, "theme", is_pong ? "gate" : "cavern");
    piece->scroll =
        setting(piece, diagnostics->arena, "scroll", keys_find(schema_of_level(), "scroll")->preset);
    char *point = strchr(piece->scroll, ',');
    if (point) *point = '.';
    double scroll = 0;
    number_parse(piece->scroll, strlen(piece->scroll), &scroll);
    piece->seconds_per_column = TILE_SIDE / scalar_max(scroll, 1);
    if (piece->traits.sort == PIECE_COURT) return;
    if (is_pong || scroll < 1)
        diagnostics_error(diagnostics, place,
                          "this does not scroll, so it can only be a whole stage; write sort = court");
    else if (piece->columns == 0)
        diagnostics_error(diagnostics, place, "this piece has no rows under a [map]");
}

static Piece read_piece(Mod *mod, const char *name, Diagnostics *diagnostics) {
    Piece piece = {.file = arena_format(diagnostics->arena, "%s", name)};
    File file = file_set_read(&mod->files, name);
    file.path = arena_format(diagnostics->arena, "%s", file.path);
    Level measured = {.file = file.path};
    Loader loader = {diagnostics->arena, .diagnostics = diagnostics, .level = &measured};
    int errors_before = diagnostics->errors;
    if (!document_read(&piece.document, file, diagnostics)) return piece;
    const Section *settings = document_find(&piece.document, "level");
    if (settings && !section_check_format(settings, diagnostics)) return piece;
    if (!piece_traits_read(&loader, &piece.document, &piece.traits))
        diagnostics_error(diagnostics, (Place){file.path, 1, 1, NULL},
                          "this is among the pieces, and has no [piece] section; add one, or move the file");
    if (piece.document.count > MOST_SECTIONS)
        diagnostics_error(diagnostics, (Place){.file = file.path}, "a piece may have at most %d sections",
                          MOST_SECTIONS);
    if (diagnostics->errors > errors_before) return piece;
    NameTable characters = read_legend(&piece, diagnostics);
    read_map(&piece, &loader, &characters);
    read_extras(&piece, &characters, diagnostics);
    read_claims(&piece, diagnostics->arena);
    if (diagnostics->errors == errors_before) read_settings(&piece, diagnostics);
    return piece;
}

Pieces pieces_read(Mod *mod, Diagnostics *diagnostics) {
    Pieces pieces = {ARENA_NEW(diagnostics->arena, Piece, mod->level_count), mod->level_count};
    for (int i = 0; i < pieces.count && !diagnostics_full(diagnostics); i++)
        pieces.items[i] = read_piece(mod, mod->levels[i], diagnostics);
    return pieces;
}

bool pieces_clash(const Piece *a, const Piece *b) {
    for (int i = 0; i < a->claim_count; i++)
        if (name_table_find(&b->claimed, a->claims[i]) != NONE) return true;
    return a == b;
}

const Meaning *piece_at(const Piece *piece, bool is_mirrored, int column, int row) {
    return &piece->meanings[piece->cells[(is_mirrored ? piece->rows - 1 - row : row) * piece->columns +
                                         column]];
}

static Edge edge_at(const Piece *piece, bool is_mirrored, int column, int top) {
    Edge edge = {0};
    while (edge.ceiling < VIEW_ROWS &&
           piece_at(piece, false, column, top + edge.ceiling)->type == SYMBOL_ROCK)
        edge.ceiling++;
    while (edge.ceiling + edge.floor < VIEW_ROWS &&
           piece_at(piece, false, column, top + VIEW_ROWS - 1 - edge.floor)->type == SYMBOL_ROCK)
        edge.floor++;
    return is_mirrored ? (Edge){edge.floor, edge.ceiling} : edge;
}

Edge piece_entry(const Piece *piece, bool is_mirrored) {
    return edge_at(piece, is_mirrored, 0, piece->entry_row);
}

Edge piece_exit(const Piece *piece, bool is_mirrored) {
    return edge_at(piece, is_mirrored, piece->columns - 1, piece->exit_row);
}

double piece_seconds(const Piece *piece) {
    return piece->traits.seconds > 0 ? piece->traits.seconds : piece->columns * piece->seconds_per_column;
}

const Section *piece_base_of(const Piece *piece, const Section *section) {
    Entry entry;
    char like[WORD_LIMIT];
    if (!section_find_entry(section, "like", &entry)) return NULL;
    word_fold_whole(like, entry.value);
    for (const Section *other = NULL; document_next(&piece->document, section->type, &other);)
        if (other != section && strcmp(other->name, like) == 0) return other;
    return NULL;
}

bool piece_find_entry(const Piece *piece, const Section *section, const char *key, Entry *entry) {
    enum { LONGEST_CHAIN = 16 }; /* it may go round in a circle, which loading reports */
    for (int i = 0; section && i < LONGEST_CHAIN; i++, section = piece_base_of(piece, section))
        if (section_find_entry(section, key, entry)) return true;
    return false;
}
