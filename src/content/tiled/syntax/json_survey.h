/* A pass over JSON text before cJSON sees it, for what cJSON does not do: limits, the line of each object,
 * and layers of a million numbers. */
#ifndef CONTENT_TILED_SYNTAX_JSON_SURVEY_H
#define CONTENT_TILED_SYNTAX_JSON_SURVEY_H

#include "content/tiled/syntax/node.h"

enum { JSON_VALUE_LIMIT = 1000000 };

typedef struct {
    /* Every "data":[1,2] has become "data":"1,2", which is one value and not one for each cell. Nothing has
     * moved. */
    char *text;
    Place *objects; /* of each {, in order */
    int object_count;
} JsonSurvey;

/* False, and reported, past a limit. */
bool json_survey(JsonSurvey *survey, Loader *loader, Arena *scratch, const char *file, const char *text);

#endif
