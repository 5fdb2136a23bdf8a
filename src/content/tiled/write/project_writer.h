/* Writes a Tiled project: a class for each sort of definition, with its keys and their defaults, and a
 * command that plays the open map. */
#ifndef CONTENT_TILED_WRITE_PROJECT_WRITER_H
#define CONTENT_TILED_WRITE_PROJECT_WRITER_H

#include "files/bundle.h"

/* `name` is without its ending, and `program` is what starts this game. */
void project_write(Bundle *bundle, const char *name, const char *kit_folder, const char *program);

#endif
