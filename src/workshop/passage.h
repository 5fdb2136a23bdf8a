/* Edits to a Manuscript's [sections] and their keys, as a tidy person would type them. */
#ifndef WORKSHOP_PASSAGE_H
#define WORKSHOP_PASSAGE_H

#include "workshop/manuscript.h"

/* A section, as the nth of its type. That outlasts the lines above it coming and going. */
typedef struct {
    char type[16];
    int nth;
} Passage;

Passage passage_of(const Document *document, const Section *section);
const Section *passage_find(const Document *document, Passage passage); /* or NULL */

/* The last of this type, which is added if there is none. */
Passage passage_last(Manuscript *manuscript, const char *type);

/* After the others of its type, or else before the map. `body` is its lines. */
Passage passage_add(Manuscript *manuscript, const char *type, const char *name, const char *body);
void passage_remove(Manuscript *manuscript, Passage passage);

/* Its lines, without the blank ones at the end. */
const char *passage_body(const Manuscript *manuscript, Arena *arena, Passage passage);
void passage_add_line(Manuscript *manuscript, Passage passage, const char *line);

/* Changes the value where it stands, and keeps the line's comment. NULL takes the key out. */
void passage_set(Manuscript *manuscript, Passage passage, const char *key, const char *value);

#endif
