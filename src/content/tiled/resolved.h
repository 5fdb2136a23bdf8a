/* Tiled can export a map "resolved": every object then carries all the members of its class, as if each had
 * been set by hand. A default such as `sprite = none` would undo the object's `like`. */
#ifndef CONTENT_TILED_RESOLVED_H
#define CONTENT_TILED_RESOLVED_H

#include "content/tiled/model/map.h"

/* Marks those as defaults again. */
void resolved_restore_defaults(TiledMap *map);

#endif
