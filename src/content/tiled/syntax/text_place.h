/* Lines and columns, for text that no parser has counted them in. */
#ifndef CONTENT_TILED_SYNTAX_TEXT_PLACE_H
#define CONTENT_TILED_SYNTAX_TEXT_PLACE_H

#include "base/diagnostics.h"

/* Moves the place of `from` on to that of `to`. */
void place_advance(Place *place, const char *from, const char *to);

Place place_in_text(const char *file, const char *text, size_t offset);

#endif
