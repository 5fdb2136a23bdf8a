/* Writes a Plan out as an ordinary text level: splice_map.c the legend and the maps, and splice.c the rest.
 */
#ifndef ENDLESS_SPLICE_H
#define ENDLESS_SPLICE_H

#include "base/text_buffer.h"
#include "endless/names.h"
#include "endless/plan.h"

/* `actors` are files that it reads besides the pieces' own, and `upgrades` are those in force. */
void splice_stage(TextBuffer *out, const Plan *plan, Names actors, Names upgrades);

/* Where a choice's map begins in the stage's. */
int splice_column(const Plan *plan, int index);
int splice_row(const Plan *plan, int index);

void splice_map(TextBuffer *out, const Plan *plan);

/* The name that stands in for this one, by the piece's `vary`; or itself. */
const char *splice_varied(Arena *arena, const Choice *choice, const char *name);

static inline bool splice_keeps(const Choice *choice, const Meaning *meaning) {
    return meaning->is_used && meaning->extra <= choice->extras;
}

#endif
