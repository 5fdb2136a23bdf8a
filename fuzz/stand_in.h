/* A game folder that loads many times faster than the real one: the kept sample mod as its levels, and one
 * pixel or a few bytes for each picture and sound that no rule looks at. */
#ifndef FUZZ_STAND_IN_H
#define FUZZ_STAND_IN_H

#include "content/content.h"

#define SAMPLE_MOD "tests/content/kept/format-1"
#define SAMPLE_PIECES "tests/content/kept/pieces"
#define STAND_IN "game"

void stand_in_write(void);

/* Pools are made small, so that they are quick to make and soon full. */
void stand_in_read(Content *content, const char *name, bool in_mod);

#endif
