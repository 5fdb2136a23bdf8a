/* A piece of an endless run is an ordinary level, which can be played, checked and edited alone. Its [piece]
 * section says what the generator may do with it. */
#ifndef CONTENT_TEXT_PIECE_READER_H
#define CONTENT_TEXT_PIECE_READER_H

#include "content/text/key.h"

/* Those from PIECE_BOSS on end a stage, and are never used to fill one. */
typedef enum {
    PIECE_OPENING,
    PIECE_TERRAIN,
    PIECE_ENCOUNTER,
    PIECE_SET_PIECE,
    PIECE_REST,
    PIECE_BOSS,
    PIECE_COURT,
} PieceSort;

enum { TOP_COST = 10 };

/* How the rock before it is brought to the height of its own. */
typedef enum { JOINT_ROUGH, JOINT_SQUARE } JointStyle;

typedef struct {
    PieceSort sort;
    Range cost;         /* without its extras, and with them all */
    const char *extras; /* characters of its map, in the order that the budget buys them */
    bool mirrors;
    JointStyle joint;
    double seconds; /* that it takes, or 0 to go by its width */
} PieceTraits;

/* False if the document has no [piece]. It needs only the loader's arena and diagnostics. */
bool piece_traits_read(Loader *loader, const Document *document, PieceTraits *traits);

/* For a level whose kinds have been read. A stand-in that does not exist would otherwise fail only some
 * seeds. */
void piece_check(Loader *loader, const Document *document);

#endif
