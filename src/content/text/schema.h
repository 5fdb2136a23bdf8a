/* Every key of every section. docs/reference.md explains them, and a test holds it to these tables. */
#ifndef CONTENT_TEXT_SCHEMA_H
#define CONTENT_TEXT_SCHEMA_H

#include "content/text/key.h"

Keys schema_of_role(Role role); /* into a Kind */
Keys schema_of_level(void);     /* into a Level */
Keys schema_of_pong(void);      /* into a Level */
Keys schema_of_piece(void);     /* into PieceTraits */
Keys schema_of_mod(void);       /* into a Mod */

/* The headings that have this key, such as "[enemy] and [shot]"; or "". */
const char *schema_sections_with(Arena *arena, const char *key);

#endif
