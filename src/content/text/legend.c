#include "content/text/legend.h"

#include "base/scalar.h"
#include "base/spelling.h"
#include "base/utf8.h"
#include "content/text/value.h"

#include <string.h>

static const char *const TILE_WORDS[] = {[SYMBOL_EMPTY] = "empty",
                                         [SYMBOL_ROCK] = "rock",
                                         [SYMBOL_BREAKABLE] = "breakable",
                                         [SYMBOL_START] = "start",
                                         [SYMBOL_CHECKPOINT] = "checkpoint"};

const LegendLine STANDARD_LEGEND[STANDARD_LEGEND_COUNT] = {
    {".", "empty"}, {" ", "empty"},      {"\t", "empty"},       {"#", "rock"},        {"%", "breakable"},
    {"S", "start"}, {"C", "checkpoint"}, {"T", "enemy turret"}, {"A", "enemy alien"}, {"P", "pickup power"},
};

const char *legend_word(SymbolType type) {
    return TILE_WORDS[type];
}

/* A meaning is a tile's word, a name, or a role and a name, as in `wave swoop`. */
static Symbol read_meaning(Loader *loader, const char *text, Place place) {
    char word[WORD_LIMIT];
    const char *end = text + strcspn(text, " \t");
    word_fold(word, text, end);
    Role role;
    bool has_role = *end && role_find(word, &role) && PLACEABLE & ROLE_BIT(role);
    unsigned roles = has_role ? ROLE_BIT(role) : PLACEABLE;
    const char *name = has_role ? skip_spaces(end) : text;
    word_fold_whole(word, name);

    Spelling spelling = spelling_of(word);
    for (int type = 0; type < COUNT_OF(TILE_WORDS) && !has_role; type++) {
        if (strcmp(word, TILE_WORDS[type]) == 0) return (Symbol){.type = (SymbolType)type};
        spelling_offer(&spelling, TILE_WORDS[type]);
    }
    if (spelling.distance <= 2 && level_find(loader->level, ~0U, word) == NONE) {
        diagnostics_error(loader->diagnostics, place, "nothing is named '%s'%s", word,
                          spelling_advice(&spelling));
        return (Symbol){.type = SYMBOL_EMPTY};
    }
    int kind = value_find_kind(loader, roles, word, place);
    return (Symbol){.type = kind == NONE ? SYMBOL_EMPTY : SYMBOL_KIND, .kind = kind};
}

static void define(Legend *legend, Arena *arena, const char *character, Symbol symbol) {
    name_table_set(&legend->characters, arena, character, legend->count);
    *ARENA_APPEND(arena, legend->symbols, legend->count) = symbol;
}

const char *legend_split_line(Place line, Entry *entry, Diagnostics *diagnostics) {
    const char *start = skip_spaces(line.text);
    if (start == line_content_end(start)) return NULL;
    const char *end = start;
    utf8_next(&end);
    const char *after_next = end;
    if (*after_next) utf8_next(&after_next);
    bool is_quoted = (*start == '"' || *start == '\'') && *after_next == *start;
    if (is_quoted) {
        start = end;
        end = after_next;
    }
    const char *equals = skip_spaces(end + is_quoted);
    entry->key_place = place_at(line, start);
    if (*equals == '=' && entry_take_value(entry, line, equals + 1) && *entry->value)
        return arena_text(diagnostics->arena, start, (size_t)(end - start));
    diagnostics_error(diagnostics, entry->key_place,
                      "a legend's line is one character, '=' and a name, such as M = mine%s",
                      *start == '#' ? "; here a comment starts with ';'" : "");
    return NULL;
}

static void read_line(Legend *legend, Loader *loader, Place line) {
    Entry entry;
    const char *character = legend_split_line(line, &entry, loader->diagnostics);
    if (!character) return;
    int earlier = name_table_find(&legend->characters, character);
    if (earlier != NONE && legend->symbols[earlier].line > 0)
        diagnostics_warning(loader->diagnostics, entry.key_place,
                            "'%s' is also defined on line %d; this one counts", character,
                            legend->symbols[earlier].line);
    Symbol symbol = read_meaning(loader, entry.value, entry.value_place);
    symbol.line = line.line;
    define(legend, loader->arena, character, symbol);
}

int legend_index(const NameTable *characters, uint32_t character) {
    char text[UTF8_LONGEST + 1] = "";
    utf8_put(text, character);
    int index = name_table_find(characters, text);
    bool is_small = (character >= 'a' && character <= 'z') || (character >= 0xe0 && character <= 0xfe);
    return index == NONE && is_small ? legend_index(characters, character - ('a' - 'A')) : index;
}

static const Symbol *look_up(const Legend *legend, uint32_t character) {
    int index = legend_index(&legend->characters, character);
    return index == NONE ? NULL : &legend->symbols[index];
}

Legend legend_read(Loader *loader, const Document *document) {
    Legend legend = {0};
    for (int i = 0; i < STANDARD_LEGEND_COUNT; i++)
        define(&legend, loader->arena, STANDARD_LEGEND[i].character,
               read_meaning(loader, STANDARD_LEGEND[i].meaning, (Place){.file = document->file}));
    for (const Section *section = NULL; document_next(document, "legend", &section);) {
        Lines lines = section->lines;
        for (Place line; lines_next(&lines, &line) && loader_has_room(loader, 0, line);)
            read_line(&legend, loader, line);
    }
    for (uint32_t character = 0; character < ASCII_COUNT; character++)
        legend.of_ascii[character] = look_up(&legend, character);
    return legend;
}

const Symbol *legend_find(const Legend *legend, uint32_t character) {
    return character < ASCII_COUNT ? legend->of_ascii[character] : look_up(legend, character);
}
