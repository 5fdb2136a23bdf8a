/* Puts a level's `upgrades` in force by changing its Kinds as it loads, so the rules know nothing of them.
 * Ships, pickups and balls are changed where they are. Whatever they lead to, an enemy may have too, so the
 * player is given a changed copy of that. */
#ifndef CONTENT_TEXT_UPGRADES_H
#define CONTENT_TEXT_UPGRADES_H

#include "content/text/kinds_reader.h"

/* Once the settings and the grid have been read. It does nothing after an error. */
void upgrades_apply(KindsReader *kinds);

#endif
