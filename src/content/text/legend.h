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

/* The standard characters, then those of the document's [legend] sections. */
Legend legend_read(Loader *loader, const Document *document);

const char *legend_word(SymbolType type); /* for any but SYMBOL_KIND */

/* NULL for an unknown character. */
const Symbol *legend_find(const Legend *legend, uint32_t character);

#endif
