/* Writes a Tiled project: a class for each sort of definition, with its keys and their defaults, and a
 * command that plays the open map. */
#ifndef CONTENT_TILED_WRITE_PROJECT_WRITER_H
#define CONTENT_TILED_WRITE_PROJECT_WRITER_H

#include "files/bundle.h"

typedef struct {
    const char *name; /* without its ending */
    const char *map;  /* that it opens with */
    const char *tiles_folder;
    const char *program; /* that starts this game */
} ProjectPlan;

void project_write(Bundle *bundle, ProjectPlan plan);

#endif
