/* Writes a text level as a Tiled map that plays to the same hash. It uses only whole pixels, and `type` for a
 * class, so that every version of Tiled from 1.8 on saves it unchanged. */
#ifndef CONTENT_TILED_WRITE_MAP_WRITER_H
#define CONTENT_TILED_WRITE_MAP_WRITER_H

#include "content/content.h"
#include "files/bundle.h"

typedef struct {
    const char *name;         /* of the map's file */
    const char *tiles_folder; /* beside it */
    const char *home;         /* for its `mod` property, or NULL */
    bool has_project;         /* so that the tilesets get files of their own */
    int least_columns;
} MapPlan;

/* The content is a text level with no errors. */
void map_write(Bundle *bundle, const Content *content, MapPlan plan);

#endif
