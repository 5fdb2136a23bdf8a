/* Tiled saves no property that is at its class's default, so those are read from the project beside the map.
 */
#ifndef CONTENT_TILED_MODEL_PROJECT_H
#define CONTENT_TILED_MODEL_PROJECT_H

#include "content/tiled/model/properties.h"

#define PROJECT_ENDING ".tiled-project"

typedef struct {
    NameTable class_names;
    Properties *defaults;
    int class_count;
} Project;

/* A map needs no project, so one that cannot be read gets only warnings. */
Project project_read(Loader *loader);

Properties project_with_defaults(Loader *loader, const Project *project, const char *class_name,
                                 Properties own);

#endif
