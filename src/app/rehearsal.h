/* What only the mixer and the fonts can tell about a level: whether its sounds play, and its texts can be
 * drawn. */
#ifndef APP_REHEARSAL_H
#define APP_REHEARSAL_H

#include "content/level.h"

/* Adds a warning for each that would be missing in play. It needs no display or sound device. */
void rehearse(const Level *level, const char *game_folder, Diagnostics *diagnostics);

#endif
