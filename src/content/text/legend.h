/* What each character of a text map stands for. */
#ifndef CONTENT_TEXT_LEGEND_H
#define CONTENT_TEXT_LEGEND_H

#include "content/text/key.h"

#define PLACEABLE                                                                                            \
    (ROLE_BIT(ROLE_ENEMY) | ROLE_BIT(ROLE_PICKUP) | ROLE_BIT(ROLE_BUMPER) | ROLE_BIT(ROLE_WAVE) |            \
     ROLE_BIT(ROLE_CUE) | ROLE_BIT(ROLE_FIELD))

typedef enum {
    SYMBOL_EMPTY,
    SYMBOL_ROCK,
    SYMBOL_BREAKABLE,
    SYMBOL_START,
    SYMBOL_CHECKPOINT,
    SYMBOL_KIND
} SymbolType;

typedef struct {
    SymbolType type;
    int kind;
    int line; /* where the level defines it, or 0 */
} Symbol;

enum { ASCII_COUNT = 128 };

typedef struct {
    NameTable characters;
    Symbol *symbols;
    int count;
    const Symbol *of_ascii[ASCII_COUNT]; /* looked up in advance, since every cell of the map asks */
} Legend;

typedef struct {
    const char *character, *meaning;
} LegendLine;

enum { STANDARD_LEGEND_COUNT = 10 };

extern const LegendLine STANDARD_LEGEND[STANDARD_LEGEND_COUNT];

/* Gives a line's character, with its meaning as the entry's value. NULL for a blank line, or a faulty one. */
const char *legend_split_line(Place line, Entry *entry, Diagnostics *diagnostics);

/* What the table has for this character, or for its capital; or NONE. */
int legend_index(const NameTable *characters, uint32_t character);

/* The standard characters, then those of the document's [legend] sections. */
Legend legend_read(Loader *loader, const Document *document);

const char *legend_word(SymbolType type); /* for any but SYMBOL_KIND */

/* NULL for an unknown character. */
const Symbol *legend_find(const Legend *legend, uint32_t character);

#endif
