/* What must be true after any file and any input. Each of these aborts when it is not. */
#ifndef FUZZ_SOUNDNESS_H
#define FUZZ_SOUNDNESS_H

#include "game/world.h"

/* Every number is finite, and every count and index is in range. */
void require_sound_world(const World *world, const Level *level);

/* No message holds what a terminal would obey, or what is not UTF-8. */
void require_printable(const Diagnostics *diagnostics);

#endif
