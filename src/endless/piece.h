/* A piece as the generator sees it: its text, and its map as characters. Nothing that it names is loaded, so
 * reading a hundred of them takes a moment. */
#ifndef ENDLESS_PIECE_H
#define ENDLESS_PIECE_H

#include "content/mod.h"
#include "content/text/legend.h"
#include "content/text/piece_reader.h"

/* What one character of its map stands for. */
typedef struct {
    SymbolType type;
    const char *character;
    const char *sort, *name; /* of a SYMBOL_KIND. The sort is "" unless the legend gives it */
    int extra;               /* its place among the piece's extras, from 1; or 0 */
    bool is_used;
} Meaning;

/* The rock at one side of a piece, in rows from the view's top and bottom. */
typedef struct {
    int ceiling, floor;
} Edge;

typedef struct {
    const char *file; /* its name in the mod's list */
    const char *theme, *scroll;
    Document document;
    PieceTraits traits;
    double seconds_per_column;
    Meaning *meanings;
    int *cells; /* indices of those */
    int meaning_count, extra_count;
    int columns, rows;
    int entry_row, exit_row; /* the view's top, at each side. They differ only in a piece with a shaft */
    NameTable claimed;       /* what another piece in its stage must not define or send, */
    const char **claims;     /* and the same as a list */
    int claim_count;
} Piece;

typedef struct {
    Piece *items;
    int count;
} Pieces;

/* All of the mod's. Memory comes from the diagnostics' arena, and the result is usable if they gain no error.
 */
Pieces pieces_read(Mod *mod, Diagnostics *diagnostics);

bool pieces_clash(const Piece *a, const Piece *b);

const Meaning *piece_at(const Piece *piece, bool is_mirrored, int column, int row);
Edge piece_entry(const Piece *piece, bool is_mirrored);
Edge piece_exit(const Piece *piece, bool is_mirrored);
double piece_seconds(const Piece *piece);

/* The piece's own definition that this one is `like`, or NULL. */
const Section *piece_base_of(const Piece *piece, const Section *section);

/* A definition's entry, which it may have from such a base. */
bool piece_find_entry(const Piece *piece, const Section *section, const char *key, Entry *entry);

#endif
