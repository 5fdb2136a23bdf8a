/* Puts things on a level's grid, whichever kind of file asked for them. */
#ifndef CONTENT_PLACING_H
#define CONTENT_PLACING_H

#include "content/loader.h"

/* An actor, wave, cue or pictured field. One that is `mounted` settles on the floor or ceiling beside it. */
void placing_add(Loader *loader, int kind, Vec2 at, Place place);

void placing_add_checkpoint(Loader *loader, Vec2 at, Place place);

/* Call before placing anything else. Sets the start, or a free place near it. `at` is NULL when the level
 * names none. */
void placing_set_start(Loader *loader, const Vec2 *at, Place place);

/* Sorts what was added, lays the view's track, and makes sure that a Pong court has room for its paddles and
 * ball. */
void placing_finish(Loader *loader);

/* Reports, once, that the level has too many things. */
void placing_refuse_more(Loader *loader, Place place);

/* Stands it on the cell below, or hangs it from the one above. False when there is neither. */
bool placing_mount(const Grid *grid, const Kind *kind, Placement *placement);

#endif
