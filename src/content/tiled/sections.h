/* Turns properties and polylines into the sections that a text level would have. The one reader of keys does
 * the rest, so a map can say whatever a text level can. */
#ifndef CONTENT_TILED_SECTIONS_H
#define CONTENT_TILED_SECTIONS_H

#include "content/text/key.h"
#include "content/tiled/model/map.h"

typedef struct {
    Loader *loader;
    const TiledMap *map;
    int *by_id;       /* the map's objects, in the order they were made */
    NameTable warned; /* what has been said once already */
} Sections;

Sections sections_create(Loader *loader, const TiledMap *map);

/* Sets the flag of each of the map's objects that these properties link to. */
void sections_mark_links(const Sections *sections, Properties properties, bool *is_linked);

/* One word: its own name, or one that is made from its id. */
const char *sections_name_of(const Sections *sections, const TiledObject *object);

/* [level] and [pong], from the map's properties. */
void sections_add_settings(Sections *sections, Document *document);

/* From the object's properties. A line that is not itself a path also adds one, for its actor to follow. */
Section sections_define(Sections *sections, Document *document, const TiledObject *object, Role role,
                        const char *like);

#endif
